mod keys;
mod sheets;
mod typed;

use super::{Certainty, List, ListKind, Role};
use crate::games::testing::assert_says;

/// Each item as “text = right, right ~ wrong, wrong @ topic”.
fn items(list: &List) -> Vec<String> {
    let part = |sign: &str, text: String| if text.is_empty() { text } else { format!(" {sign} {text}") };
    let lines = list.read().items.into_iter().map(|item| {
        [item.text, part("=", item.right.join(", ")), part("~", item.wrong.join(", ")), part("@", item.topic)].concat()
    });
    lines.collect()
}

fn report(list: &List) -> String {
    list.read().report().iter().map(|note| note.message.to_string()).collect()
}

#[track_caller]
fn assert_reads(kind: ListKind, rows: &[(&str, &[&str])]) {
    for (text, wanted) in rows {
        let list = List::of_text(text).unwrap_or_else(|| panic!("no list: {text}"));
        assert_eq!(items(&list), *wanted, "{text}");
        assert_eq!((list.kind, list.certainty >= Certainty::Likely), (kind, true), "{text}");
    }
}

#[track_caller]
fn assert_questions(rows: &[(&str, &[&str])]) {
    assert_reads(ListKind::Questions, rows);
}

#[track_caller]
fn assert_pairs(rows: &[(&str, &[&str])]) {
    assert_reads(ListKind::Pairs, rows);
}

#[test]
fn gift() {
    assert_questions(&[
        ("// a remark\n::One::Sky?{=blue#Yes ~red#No ####Look up}", &["Sky? = blue ~ red"]),
        ("$CATEGORY: $course$/top/In//out\nIt {~are~=is} hot.", &["It _____ hot. = is ~ are @ In/out"]),
        (
            "Ice is cold.{T}\n\nFire is cold.{FALSE#Ouch}",
            &["Ice is cold. = True ~ False", "Fire is cold. = False ~ True"],
        ),
        ("Year?{#1066:2}\n\nAgain?{#\n=1066:0\n=%50%1066:9}", &["Year? = 1066", "Again? = 1066"]),
        ("Even?{~%50%2 ~%50%4 ~%-100%5 ~%run}", &["Even? = 2, 4 ~ 5, %run"]),
        ("Two?{=two =2 =two}", &["Two? = two, 2"]),
        ("1 \\= \\{1\\}\\:{=\\#1 ~\\~1}", &["1 = {1}: = #1 ~ ~1"]),
        ("[html]<p>1 &lt; 2?</p>{=<b>Y</b>es ~N&ouml;}", &["1 < 2? = Yes ~ Nö"]),
        ("Is <b> bold?{=yes ~no}", &["Is <b> bold? = yes ~ no"]),
        ("Solve.{\n=x = 1\n~x = 2\n}", &["Solve. = x = 1 ~ x = 2"]),
        ("<p>Sky,\\nby day?</p>{=<b>blue</b> ~red&nbsp;}", &["Sky, by day? = blue ~ red"]),
        ("Bold?{=<b>x</b> ~<i>x</i>}", &["Bold? = <b>x</b> ~ <i>x</i>"]),
        ("Capital?{=Bern ~%25%Zürich ~Linz}", &["Capital? = Bern ~ Zürich, Linz"]),
        ("[html]5<sup>2</sup>?{=x<sup>n+1</sup> ~CO<sub>2</sub> ~1<sup>st</sup>}", &["5²? = x^(n+1) ~ CO₂, 1st"]),
        (r"$$2^\{10\} \neq \pi$$?{=\(\frac{x+1}{2}\) ~$5 or $6}", &["2¹⁰ ≠ π? = (x+1)/2 ~ $5 or $6"]),
        (r"Half?{=\(2\frac{1}{2}\) ~\(\frac{1}{2}x\)}", &["Half? = 2 1/2 ~ (1/2)x"]),
    ]);
}

#[test]
fn moodle_xml() {
    let question = |kind: &str, text: &str, answers: &[(i32, &str)]| {
        let answer = |(weight, text): &(i32, &str)| {
            format!("<answer fraction='{weight}'><text>{text}</text><feedback><text>Well</text></feedback></answer>")
        };
        let answers: String = answers.iter().map(answer).collect();
        format!(
            "<question type='{kind}'><questiontext format='html'><text>{text}</text></questiontext>{answers}</question>\n"
        )
    };
    let questions = [
        "<question type='category'><category><text>$course$/top/Lab</text></category></question>\n".to_owned(),
        question("multichoice", "<![CDATA[<p>O<sub>2</sub>?</p>]]>", &[(25, "air"), (100, "R &amp; D")]),
        question("truefalse", "&lt;b&gt;Wet?&lt;/b&gt;", &[(0, "true"), (100, "false")]),
        question("numerical", "Two?", &[(100, "2"), (0, "*")]),
        question("essay", "Discuss.", &[]),
        "<question type='essay'></quiz>".to_owned(),
    ];
    let list = List::of_text(&format!("<quiz>\n{}", questions.concat())).unwrap();
    assert_eq!(items(&list), ["O₂? = R & D ~ air @ Lab", "Wet? = False ~ True @ Lab", "Two? = 2 @ Lab"]);
    assert_says(&report(&list), "line 6 (“Discuss.”): it is an essay");
    assert_says(&report(&list), "line 7: the XML is damaged");
}

#[test]
fn each_gap_of_a_cloze_note_is_a_question() {
    let wanted: &[&str] = &["_____ (city) is in Peru. = Lima", "Lima is in _____. = Peru"];
    let note = "{{c1::Lima::city}} is in {{c2::Peru}}.";
    assert_questions(&[(note, wanted), (&format!("#separator:tab\n#html:true\n{note}\tExtra"), wanted)]);
}

#[test]
fn aiken_and_open_trivia() {
    assert_questions(&[
        (
            "A. Milne wrote?\nA. Pooh\nB) <b>\nANSWER: A\nSky?\nA. red\n\nB. very\nblue\nANSWER: B",
            &["A. Milne wrote? = Pooh ~ <b>", "Sky? = very blue ~ red"],
        ),
        (
            r#"{"results":[{"category":"A &amp; B","question":"&quot;Q&quot;","correct_answer":"&eacute;","incorrect_answers":["<i>"]}]}"#,
            &["\"Q\" = é ~ <i> @ A & B"],
        ),
        (
            r#"[{"type":"Ym9vbGVhbg==","question":"SXMgaXQ/","correct_answer":"VHJ1ZQ==","incorrect_answers":["RmFsc2U="]}]"#,
            &["Is it? = True ~ False"],
        ),
        (
            r#"[{"type":"multiple","question":"Is%20it%3F","correct_answer":"%C3%A9","incorrect_answers":["5%25"]}]"#,
            &["Is it? = é ~ 5%"],
        ),
    ]);
}

#[test]
fn sheets_of_questions() {
    assert_questions(&[
        (
            "\"My\nquiz\",,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",Time Limit,Correct Answer(s)\n1,Odd?,1,2,3,20,\"1,3\"\n2,,,,,20,",
            &["Odd? = 1, 3 ~ 2"],
        ),
        (
            "Nr;Kategorie;Frage;Antwort A;Antwort B;Lösung\n1;Tiere;Wer bellt, oft?;Katze;Hund;b",
            &["Wer bellt, oft? = Hund ~ Katze @ Tiere"],
        ),
        ("pregunta,opcion1,opcion2,correcta\n1+1,2,1,1\n2+2,5,4,2", &["1+1 = 2 ~ 1", "2+2 = 4 ~ 5"]),
        ("pregunta,opcion1,opcion2,correcta\n1+1,2,1,2\n2+2,4,2,4", &["1+1 = 2 ~ 1", "2+2 = 4 ~ 2"]),
        ("Question,Correct Answer,Incorrect Answer 1\nSky?,A,B", &["Sky? = A ~ B"]),
        ("question\toptionA\toptionB\tcorrectOption\nSky?\tred\tblue\tOption B", &["Sky? = blue ~ red"]),
        (
            "Question,A,B,Answer\nSky?,blue,red,1\nFire?,blue,red,2\nSun?,a,b,0\nJam?,blue,red,2",
            &["Sky? = blue ~ red", "Fire? = red ~ blue", "Jam? = red ~ blue"],
        ),
        ("Question,A,B,Answer\n1 - 1,0,1,0\n2 - 1,0,1,1", &["1 - 1 = 0 ~ 1", "2 - 1 = 1 ~ 0"]),
        ("Correct,Answer 2,Answer 1（optional）,Question\n1,red,blue,Sky?", &["Sky? = blue ~ red"]),
        ("| Question | A | B | Answer |\n|---|---|---|---|\n| Sky? | blue | red | A |", &["Sky? = blue ~ red"]),
        (
            "Question,Options,Answer\nSky?,red|blue|pink,blue\nSea?,wet|dry,wet",
            &["Sky? = blue ~ red, pink", "Sea? = wet ~ dry"],
        ),
        ("Question,Answer\n\"Sky, by day?\",blue", &["Sky, by day? = blue"]),
        (
            "Swali,Moja,Mbili,Tatu,Jibu\nAnga ni?,bluu,kijani,nyeupe,A\nNyasi ni?,bluu,kijani,nyeusi,B",
            &["Anga ni? = bluu ~ kijani, nyeupe", "Nyasi ni? = kijani ~ bluu, nyeusi"],
        ),
        ("7 x 8\t54\t56\t58\t56\n6 x 6\t36\t30\t42\t36", &["7 x 8 = 56 ~ 54, 58", "6 x 6 = 36 ~ 30, 42"]),
    ]);
}

#[test]
fn word_lists() {
    let pets: &[&str] = &["chat = cat", "chien = dog"];
    assert_pairs(&[
        ("chat\tcat\nchien\tdog\t\n", pets),
        ("Week 3\n\nFrançais;English\n\"chat\";cat\nchien ; dog", pets),
        ("sep=;\nterm;definition\nchat;cat\nchien;dog", pets),
        ("chat - cat\nchien - dog", pets),
        ("```csv\n#separator:tab,,\n#deck column:1,,\nPets,chat,cat\nPets,chien,dog\n```", pets),
        ("chat    cat\nchien     dog", pets),
        ("Sum\tMakes\n7 x 8\t56\n6 x 6\t36", &["7 x 8 = 56", "6 x 6 = 36"]),
        ("chat::cat\nchien::dog", pets),
        ("chat,cat;chien,dog;", pets),
        ("1,chat,cat\n2,chien,dog", pets),
        ("French,English,Note\nchat,cat,\nchien,dog,\"big, brown\"", pets),
        (
            "#separator:Pipe\n#html:true\n#guid column:1\n\"a|b\"|<b>chat</b>[sound:a.mp3]|cat&nbsp;|x\nc|chien|dog",
            pets,
        ),
        ("sun,hot, round and far\nmoon,\"cold\" rock", &["sun = hot, round and far", "moon = \"cold\" rock"]),
        ("Hund, der = dog\nKatze, die = cat", &["Hund, der = dog", "Katze, die = cat"]),
        ("2+2=4\n3+3=6", &["2+2 = 4", "3+3 = 6"]),
        ("inch\t\"\nfoot\t12 inches\nyard\t3 feet", &["inch = \"", "foot = 12 inches", "yard = 3 feet"]),
        ("chat,cat\nmot,word\nfrançais,French", &["chat = cat", "mot = word", "français = French"]),
    ]);
}

#[test]
fn what_is_left_out_is_reported_with_its_line_and_reason() {
    let rows = [
        ("Sky?{=blue}\n\nMatch.{=a->b =c->d}", "line 3 (“Match.{=a->b =c->d}”): it is a matching question"),
        ("Sky?{=blue}\n\n// Next\nDiscuss.{}", "line 4 (“Discuss.{}”): it is an essay"),
        ("Sky?{=blue}\n\nRead on.", "line 3 (“Read on.”): it has no answers in braces"),
        ("Sky?{=blue}\n\nSea?{~red ~pink}", "none of its choices is marked right"),
        ("One?\nA. a\nB. b\nTwo?\nA. a\nB. b\nANSWER: A", "line 1 (“One?”): none of its choices is marked"),
        ("One?\nA. a\nB. b\nANSWER: C", "“C”, is none of its choices"),
        ("Question,A,B,Answer\n\"Two\nlines?\",a,b,B\nSky?,a,b,E", "line 4 (“Sky?”): its answer, “E”"),
        ("chat\tcat\nchien\nrat\trat", "line 2 (“chien”): it has no right answer, or second side"),
    ];
    for (text, wanted) in rows {
        assert_says(&report(&List::of_text(text).unwrap()), wanted);
    }
}

#[test]
fn a_list_stops_at_the_limits_and_says_so() {
    let text: String = (0..5002).map(|number| format!("word {number}\tmot {number}\n")).collect();
    let list = List::of_text(&text).unwrap();
    assert_eq!(list.read().items.len(), 5000);
    assert_says(&report(&list), "from line 5001 on: the limit is 5,000");
    let answers: String = (0..17).map(|number| format!("={number} ")).collect();
    assert_says(
        &List::of_text(&format!("Any?{{{answers}}}")).unwrap().read().report()[0].message,
        "more than 16 answers",
    );
}

#[test]
fn columns_can_be_assigned() {
    let mut list = List::of_text("eins\tone\tun\nzwei\ttwo\tdeux").unwrap();
    list.parts[0].sheet_mut().unwrap().set_role(2, Role::Question);
    assert_eq!(items(&list), ["un = one", "deux = two"]);
}

#[test]
fn dashes_of_any_length_part_the_sides() {
    assert_pairs(&[
        (
            "well-off - riche\nbig – grand\nsea — mer\ngo - aller",
            &["well-off = riche", "big = grand", "sea = mer", "go = aller"],
        ),
        ("up – haut - en l'air\ndown – bas", &["up = haut - en l'air", "down = bas"]),
    ]);
}
