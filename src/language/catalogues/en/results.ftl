### A class's results, and a pupil's.

practice-title = { $title }: what was missed
report-mistake =
    The commonest mistake: “{ $answer }”, { $count ->
        [one] { $count } time
       *[other] { $count } times
    }.
report-no-answer = no answer
report-wrong = wrong
report-right = right
report-score = { $right } of { $asked } right
report-pupils = { pupils }.
pupils =
    { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }
report-pairs = { pupils }, { pairs-score }, { $share } right.
report-questions =
    { pupils }, { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }, { $share } right.
column-right = Right
column-answered = Answered
column-asked = Asked
column-percent = Percent right
report-class = Whole class
column-solution = Right answer
column-standing = How far
homework-nothing = nothing was asked
homework-line = { $name }: { $summary }, in “{ $title }”.
reply-aloud = (said aloud)
reply-late = (out of time)
column-topic = Topic
column-question = Question
column-given = Their answer
