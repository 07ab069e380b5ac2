//! Which questions keep the order of their choices.

use super::text::{
    labels::Label,
    vocabulary::{AND, ANSWER, CORRECT, OPTION, is_in, words_of},
};

/// The two halves of “All of the above” and “None of these”.
const HOW_MANY: &str = "all none any both neither either ambas ambos toda* todo* ningun* nenhum* toutes tous aucun* deux alle* \
    kein* beide* nichts tutt* nessun* entramb* geen wszystk* zadn* все всё ни нет ничего оба hepsi hicbiri semua ολα κανενα";
const OTHERS: &str = "above below these them those previous preceding anterior* precedent* dessus ces oben obige* genannte* \
    davon sopra acima bovenstaande powyzsz* выше* перечисленн* yukaridaki* atas παραπανω";
const OTHERS_UNSPACED: [&str; 9] = ["以上", "上記", "上述", "すべて", "모두", "جميع", "ทุกข้อ", "उपरोक्त", "Tất cả"];

/// A question's choices, as its list has them.
pub struct Listed<'a> {
    pub choices: &'a [String],
    pub right: &'a [usize],
    pub is_labelled: bool,
}

/// Lettered choices keep it, unless the place would give the answer away. Those that speak of each other always do.
pub fn kept(questions: &[Listed<'_>]) -> Vec<bool> {
    let labelled = || questions.iter().filter(|question| question.is_labelled && !question.right.is_empty());
    let first = labelled().next().map(|question| question.right);
    let place_varies = labelled().any(|question| Some(question.right) != first);
    let speaks = |question: &Listed<'_>| question.choices.iter().any(|choice| names_another(choice, question.choices));
    // Where “all of the above” is right every time, it may also be said in words that are not known here.
    let keeps_all = place_varies || first != Some(&[0]) && labelled().any(speaks);
    questions.iter().map(|question| question.is_labelled && keeps_all || speaks(question)).collect()
}

fn names_another(choice: &str, choices: &[String]) -> bool {
    let words = if choice.len() > 120 { Vec::new() } else { words_of(choice) };
    let labels = words.iter().filter_map(|word| Label::of_word(word));
    let mut labels = Vec::from_iter(labels.filter(|label| (1..=choices.len()).contains(&label.count)));
    labels.dedup();
    let is_joined = words.iter().any(|word| is_in(AND, word) || word == "e" || word == "i") || choice.contains('&');
    let has = |listed: &str| words.len() <= 8 && words.iter().any(|word| is_in(listed, word));
    let lists_labels = labels.len() > 1 && words.len() <= labels.len() + 4;
    lists_labels && (is_joined || labels.iter().all(|label| label.is_letter()))
        || has(HOW_MANY) && (words.len() == 1 || [OTHERS, ANSWER, OPTION, CORRECT].into_iter().any(has))
        || OTHERS_UNSPACED.iter().any(|word| choice.contains(word))
}
