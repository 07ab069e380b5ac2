page-count-playing = dabei
page-count-finished = fertig
page-percent = { $count } %
