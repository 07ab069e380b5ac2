//! What the heading of a column says that it holds, in the languages that lists are most often kept in.
//!
//! The words are in small letters with no accents. One that ends in `*` is a stem.

const QUESTION: &str = "q question questions questiontext prompt stem frage fragen fragetext pregunta preguntas enunciado \
    pergunta perguntas questao domanda domande vraag vragen pytanie otazka soru fraga sporsmal kysymys kerdes intrebare \
    pertanyaan soal hoi вопрос питання ερωτηση 问题 問題 题目 題目 题干 質問 問題文 문제 질문 سؤال السؤال שאלה";
const ANSWER: &str = "answer answers ans antwort antworten respuesta respuestas reponse reponses resposta risposta antwoord \
    odpowiedz odpoved cevap svar vastaus valasz raspuns jawaban ответ відповідь απαντηση 答案 答え 解答 답 جواب الجواب תשובה";
const OPTION: &str = "option options opt choice choices alternative alternativa opcion opcao opzione optie opcja choix \
    proposition auswahl secenek pilihan opsi вариант варіант 选项 選項 選択肢 보기";
const CORRECT: &str = "correct* corret* right key solution solucion solucao soluzione loesung losung richtig* korrekt* bonne \
    juste giusta esatta certa gabarito juist* goede poprawn* prawidlow* spravn* dogru ratt oikea helyes corect benar kunci \
    правильн* верн* 正解 正答 正确答案 正確答案 정답";
const WRONG: &str = "incorrect* incorret* wrong false distract* falsch* fausse faux mauvaise falsa errad* errat* sbagliat* \
    fout* bledn* yanlis salah неправильн* неверн* 不正解 誤答 错误答案 오답";
const TOPIC: &str = "topic topics category categories subject theme thema kategori* categori* tema materia sujet onderwerp \
    temat konu тема категория 分类 类别 カテゴリ 주제";
/// Beside “Question” or “Answer”, these tell of a column about it.
const ASIDE: &str = "id no nr num number numero nummer n type typ tipo image img picture bild imagen url audio video time \
    points score count feedback explanation explicacion explication erklarung erklaerung hint difficulty level";
const SIDE: &str = "term terms definition definitions word words meaning translation front back vocabulary vocab phrase \
    begriff wort vokabel bedeutung ubersetzung uebersetzung vorderseite ruckseite mot mots terme traduction recto verso \
    palabra termino definicion significado traduccion palavra termo definicao traducao parola definizione traduzione woord \
    vertaling слово перевод термин определение 単語 意味 单词 source target kanji kana hiragana romaji hanzi pinyin";
const LANGUAGE: &str = "english french german spanish italian portuguese dutch russian polish czech swedish norwegian danish \
    finnish greek latin turkish arabic hebrew hindi chinese mandarin japanese korean vietnamese thai indonesian ukrainian \
    hungarian romanian welsh irish catalan persian swahili tagalog esperanto \
    deutsch englisch franzosisch franzoesisch spanisch italienisch latein russisch niederlandisch turkisch japanisch \
    francais anglais allemand espagnol italien portugais neerlandais russe japonais chinois arabe \
    espanol castellano ingles frances aleman italiano portugues alemao espanhol inglese francese tedesco spagnolo latino \
    nederlands engels frans duits spaans polski angielski niemiecki svenska engelska norsk dansk engelsk suomi englanti \
    cesky anglicky magyar angol turkce ingilizce русский английский немецкий українська ελληνικα 日本語 英語 中文 英文 英语 \
    한국어 영어 العربية עברית";
/// Many are also short words, so they count only beside one another.
const LANGUAGE_CODE: &str = "en fr de es it pt nl ru pl ja jp zh ko eng fra deu ger spa";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Question,
    Choice,
    /// The right answer, or which choice it is.
    Correct,
    Wrong,
    Topic,
    /// One side of a pair.
    Side,
    LanguageCode,
    Other,
}

impl Heading {
    pub fn of(cell: &str) -> Self {
        // What follows is advice: “Answer 1 - max 60 characters”.
        let name = cell.split(['(', '（', '\n']).next().and_then(|name| name.split(" - ").next()).unwrap_or_default();
        let words = if name.len() > 60 { Vec::new() } else { words_of(name) };
        let has = |listed: &str| words.iter().any(|word| is_in(listed, word));
        let is_counted = words.last().is_some_and(|word| position(word).is_some());
        match words.as_slice() {
            [] | [_, _, _, _, _, ..] => Self::Other,
            _ if name.contains('?') => Self::Other,
            _ if has(WRONG) && !has(ASIDE) => Self::Wrong,
            _ if has(CORRECT) && !has("feedback explanation count") => Self::Correct,
            _ if has(TOPIC) && !has(ASIDE) => Self::Topic,
            _ if has(ANSWER) && has("no nr num number") => Self::Correct,
            _ if has(ASIDE) || name.contains(['#', '№']) => Self::Other,
            _ if has(OPTION) || has(ANSWER) && is_counted => Self::Choice,
            _ if has(ANSWER) => Self::Correct,
            _ if has(QUESTION) => Self::Question,
            [only] if letter_position(only).is_some() => Self::Choice,
            [only] if is_in(LANGUAGE_CODE, only) => Self::LanguageCode,
            _ if words.iter().all(|word| is_in(SIDE, word) || is_in(LANGUAGE, word)) => Self::Side,
            _ => Self::Other,
        }
    }
}

/// “Option” or “Answer”, as in a key like “Option B”.
pub fn names_a_choice(word: &str) -> bool {
    word.len() > 2 && (is_in(OPTION, word) || is_in(ANSWER, word))
}

/// Which choice a heading like “Answer 3” or “C” stands over, as a number to sort by.
pub fn choice_position(heading: &str) -> Option<usize> {
    words_of(&heading[..heading.floor_char_boundary(100)]).iter().find_map(|word| position(word))
}

fn position(word: &str) -> Option<usize> {
    word.parse().ok().or_else(|| letter_position(word))
}

/// From 0, for a small letter.
pub fn letter_position(word: &str) -> Option<usize> {
    let letter: char = word.parse().ok()?;
    ["abcdefghijklmnop", "абвгде"].iter().find_map(|letters| letters.chars().position(|own| own == letter))
}

fn is_in(listed: &str, word: &str) -> bool {
    listed.split(' ').any(|own| own.strip_suffix('*').map_or(own == word, |stem| word.starts_with(stem)))
}

/// In small letters with no accents, and parted also as in `optionA` and `opcion1`.
pub fn words_of(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in text.chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c)) {
        let begins_a_word = c.is_uppercase() && last.is_lowercase()
            || c.is_numeric() != last.is_numeric()
            || c.is_ascii() && last > '\u{2e80}';
        spaced.extend(begins_a_word.then_some(' '));
        spaced.extend(c.to_lowercase().map(without_accent));
        last = c;
    }
    spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn without_accent(letter: char) -> char {
    const ACCENTED: [(&str, char); 15] = [
        ("àáâãäåăą", 'a'),
        ("çčć", 'c'),
        ("èéêëęě", 'e'),
        ("ğ", 'g'),
        ("ìíîïı", 'i'),
        ("ł", 'l'),
        ("ñń", 'n'),
        ("òóôõöøỏ", 'o'),
        ("şšś", 's'),
        ("ùúûü", 'u'),
        ("źżž", 'z'),
        ("ά", 'α'),
        ("ή", 'η'),
        ("ώ", 'ω'),
        ("ď", 'd'),
    ];
    ACCENTED.iter().find(|(accented, _)| accented.contains(letter)).map_or(letter, |&(_, plain)| plain)
}
