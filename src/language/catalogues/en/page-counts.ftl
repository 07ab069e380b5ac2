### Each follows a number of people, over the ranking of a class.

page-count-playing = playing
page-count-finished = finished
page-percent = { $count }%
