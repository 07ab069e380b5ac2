//! The words of headings and labels, in the languages that lists are most often kept in.
//!
//! They are in small letters with no accents. One that ends in `*` is a stem.

pub const QUESTION: &str = "q question questions questiontext prompt stem frage fragen fragetext pregunta preguntas enunciado \
    pergunta perguntas questao domanda domande vraag vragen pytanie otazka soru fraga sporsmal kysymys kerdes intrebare \
    pertanyaan soal hoi вопрос питання ερωτηση 问题 問題 题目 題目 题干 質問 問題文 문제 질문 سؤال السؤال שאלה \
    statement statements aussage affirmation afirmacion cau ques qn pitanje klausimas sual प्रश्न คำถาม ข้อ 问 問 题 題 سوال";
pub const ANSWER: &str = "answer answers ans antwort antworten respuesta respuestas reponse reponses resposta risposta antwoord \
    odpowiedz odpoved cevap svar vastaus valasz raspuns jawaban ответ відповідь απαντηση 答案 答え 解答 답 جواب الجواب תשובה \
    resp respostas risposte antwoorden odpowiedzi odgovor atsakymas yanit jawapan sagot dap ответы 答 回答 उत्तर คำตอบ เฉลย الإجابة إجابة پاسخ";
pub const OPTION: &str = "option options opt choice choices alternative alternativa opcion opcao opzione optie opcja choix \
    proposition auswahl secenek pilihan opsi вариант варіант 选项 選項 選択肢 보기 \
    opciones opcoes opzioni optionen opties alternatives alternativas antwortmoglichkeit* варианты";
pub const CORRECT: &str = "correct* corret* right key solution solucion solucao soluzione loesung losung richtig* korrekt* bonne \
    juste giusta esatta certa gabarito juist* goede poprawn* prawidlow* spravn* dogru ratt oikea helyes corect benar kunci \
    правильн* верн* 正解 正答 正确答案 正確答案 정답 \
    solutions losungen loesungen soluciones oplossing riktig rigtig* tocan dung σωστη σωστο الصحيحة الصحيح נכונה सही 参考答案 标准答案";
pub const WRONG: &str = "incorrect* incorret* wrong false distract* falsch* fausse faux mauvaise falsa errad* errat* sbagliat* \
    fout* bledn* yanlis salah неправильн* неверн* 不正解 誤答 错误答案 오답";
pub const TOPIC: &str = "topic topics category categories subject theme thema kategori* categori* tema materia sujet onderwerp \
    temat konu тема категория 分类 类别 カテゴリ 주제";
/// Beside “Question” or “Answer”, these tell of a column about it.
pub const ASIDE: &str = "id no nr num number numero nummer n type typ tipo image img picture bild imagen url audio video time \
    count zeit tiempo temps tempo seconds unit lesson chapter week page grade class rating weight order";
/// Why an answer is right.
pub const EXPLANATION: &str = "feedback explanation* explicacion explicacao explication spiegazione uitleg erklarung erklaerung \
    begrundung begruendung rationale reason justifica* wyjasnienie пояснение объяснение 解析 解説 해설";
/// Whatever else is said about a question, in a column or on a line of its own.
pub const REMARK: &str = "point points pts score mark marks punkt* punto* ponto* punti punten балл* \
    hint hinweis pista tip note notes comment* source reference ref \
    difficult* dificul* schwierigkeit* сложность level niveau nivel livello уровень 难度 分值";
/// Beside “Answer”, these tell of one that somebody gave.
pub const GIVEN: &str = "their your my his her student* pupil* player* team user* given chosen selected submitted deine \
    ihre gegeben* schuler* ta votre eleve tu su sua alumno aluno ваш твой";
/// These may stand in a label such as “The correct answer is”.
pub const FILLER: &str = "the is are s text la le les el es est ist die das il o e an de het letra letter lettre";
pub const AND: &str = "and und et y en och og ve dan и και 和 と or oder ou или";
/// How a word sounds, which is its other side only where no column has its meaning.
pub const SOUND: &str = "pinyin romaji kana hiragana furigana reading pronunciation ipa transliteration transcription \
    romanization aussprache lautschrift prononciation pronunciacion транскрипция 拼音 読み よみ ふりがな";
pub const SIDE: &str = "term terms definition definitions word words meaning translation front back vocabulary vocab phrase \
    begriff wort vokabel bedeutung ubersetzung uebersetzung vorderseite ruckseite mot mots terme traduction recto verso \
    palabra termino definicion significado traduccion palavra termo definicao traducao parola definizione traduzione woord \
    vertaling слово перевод термин определение 単語 意味 单词 source target kanji hanzi";
pub const LANGUAGE: &str = "english french german spanish italian portuguese dutch russian polish czech swedish norwegian danish \
    finnish greek latin turkish arabic hebrew hindi chinese mandarin japanese korean vietnamese thai indonesian ukrainian \
    hungarian romanian welsh irish catalan persian swahili tagalog esperanto \
    deutsch englisch franzosisch franzoesisch spanisch italienisch latein russisch niederlandisch turkisch japanisch \
    francais anglais allemand espagnol italien portugais neerlandais russe japonais chinois arabe \
    espanol castellano ingles frances aleman italiano portugues alemao espanhol inglese francese tedesco spagnolo latino \
    nederlands engels frans duits spaans polski angielski niemiecki svenska engelska norsk dansk engelsk suomi englanti \
    cesky anglicky magyar angol turkce ingilizce русский английский немецкий українська ελληνικα 日本語 英語 中文 英文 英语 \
    한국어 영어 العربية עברית";
/// Many are also short words, so they count only beside one another.
pub const LANGUAGE_CODE: &str = "en fr de es it pt nl ru pl ja jp zh ko eng fra deu ger spa";

pub fn is_in(listed: &str, word: &str) -> bool {
    listed.split(' ').any(|own| own.strip_suffix('*').map_or(own == word, |stem| word.starts_with(stem)))
}

/// In small letters with no accents, and parted also as in `optionA` and `opcion1`.
pub fn words_of(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in text.chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c)) {
        let begins_a_word = c.is_uppercase() && last.is_lowercase()
            || c.is_numeric() != last.is_numeric()
            || c.is_ascii() && last > '\u{2e80}'
            || last.is_ascii() && c > '\u{2e80}';
        spaced.extend(begins_a_word.then_some(' '));
        spaced.extend(c.to_lowercase().map(without_accent));
        last = c;
    }
    // The signs on Hindi and Thai letters count as neither letters nor numbers.
    let parts_words = |c: char| !c.is_alphanumeric() && !('\u{900}'..='\u{e7f}').contains(&c);
    spaced.split(parts_words).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn without_accent(letter: char) -> char {
    const ACCENTED: [(&str, char); 16] = [
        ("àáâãäåăą", 'a'),
        ("çčć", 'c'),
        ("èéêëęě", 'e'),
        ("ğ", 'g'),
        ("ìíîïı", 'i'),
        ("ł", 'l'),
        ("ñń", 'n'),
        ("òóôõöøỏ", 'o'),
        ("şšś", 's'),
        ("ùúûüů", 'u'),
        ("źżž", 'z'),
        ("ά", 'α'),
        ("ή", 'η'),
        ("ώ", 'ω'),
        ("ďđ", 'd'),
        ("ř", 'r'),
    ];
    ACCENTED.iter().find(|(accented, _)| accented.contains(letter)).map_or(letter, |&(_, plain)| plain)
}
