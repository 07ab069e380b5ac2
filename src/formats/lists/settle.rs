//! Decides, for a whole list at once, which choices are right.

use super::{
    answer_key::{Naming, Offer},
    doubt::{Doubt, KeyReading},
    draft::{Draft, Drafts, Key},
    order::{self, Listed},
    reading::{Flaw, Reading},
    text::{labels::Series, marks, truth},
};
use std::collections::BTreeSet;

/// With a doubt that `chosen` does not settle, there are no items.
pub fn settle(Drafts { mut drafts, mut reading, is_template }: Drafts, chosen: Option<KeyReading>) -> Reading {
    let ticks = take_marks(&mut drafts);
    let offers = Vec::from_iter(drafts.iter().filter_map(Draft::offer));
    if !is_template {
        reading.doubt = unclear_key(&drafts, &offers).or_else(|| no_key(&drafts, &ticks));
    }
    reading.chosen = chosen;
    let settles =
        |doubt: &Doubt| chosen.is_some_and(|chosen| chosen == KeyReading::First || doubt.is_settled_by(chosen));
    if reading.doubt.as_ref().is_some_and(|doubt| !settles(doubt)) {
        reading.is_in_doubt = true;
        return reading;
    }
    let (from_one, place_fit) = Naming::best_from_one(&offers);
    let naming = match chosen {
        Some(KeyReading::Text) => Naming::Text,
        Some(KeyReading::FromZero) => Naming::PositionFromZero,
        None if Naming::Text.fit(&offers) > place_fit => Naming::Text,
        _ => from_one,
    };
    let has_keys = !offers.is_empty();
    let rights = Vec::from_iter(drafts.iter_mut().zip(ticks).map(|(draft, ticked)| match &draft.key {
        Key::Certain(right) => Ok(right.clone()),
        Key::Written(keys) if !draft.has_choices() => {
            if has_keys && keys.iter().any(|key| naming.has_form(key)) {
                return Err(Flaw::NoChoices);
            }
            draft.question.right.extend(keys.iter().cloned());
            Ok(Vec::new())
        }
        Key::Written(_) if chosen == Some(KeyReading::First) && ticked.is_empty() => Ok(vec![0]),
        Key::Written(_) => draft.offer().map_or(Ok(ticked.clone()), |offer| named(&offer, naming, &ticked)),
    }));
    add_all(&drafts, &rights, &mut reading);
    reading.finished()
}

fn add_all(drafts: &[Draft], rights: &[Result<Vec<usize>, Flaw>], reading: &mut Reading) {
    let listed = drafts.iter().zip(rights).map(|(draft, right)| Listed {
        choices: &draft.choices,
        right: right.as_deref().unwrap_or_default(),
        is_labelled: draft.labels.is_some(),
    });
    let kept = order::kept(&Vec::from_iter(listed));
    let truth_words = truth_words(drafts).filter(|_| !reading.is_exact);
    for ((draft, right), keeps_order) in drafts.iter().zip(rights).zip(kept) {
        let mut question = draft.question.clone();
        let right = match right {
            Ok(right) => right,
            Err(flaw) => {
                reading.skip(draft.place, &question.text, flaw.clone());
                continue;
            }
        };
        if let Some((words, answer)) = truth_words.zip(only_answer(draft))
            && let Some(place) = truth::place(answer, words)
        {
            question.wrong = truth::choices(answer, words);
            question.right = vec![question.wrong.remove(place)];
        }
        for (place, choice) in draft.choices.iter().enumerate() {
            if right.contains(&place) { &mut question.right } else { &mut question.wrong }.push(choice.clone());
        }
        if keeps_order && draft.question.answers().next().is_none() {
            question.order.clone_from(&draft.choices);
        }
        let index = reading.items.len();
        reading.add(draft.place, question);
        reading.true_or_false.extend((draft.is_true_or_false && index < reading.items.len()).then_some(index));
    }
}

/// Of an open question.
fn only_answer(draft: &Draft) -> Option<&str> {
    let mut answers = draft.question.right_answers();
    let is_open = !draft.has_choices() && draft.question.wrong_answers().next().is_none();
    answers.next().filter(|_| is_open && answers.next().is_none())
}

/// If the list is a quiz or mostly true or false, and not a word list that has “true” among its words.
fn truth_words(drafts: &[Draft]) -> Option<[&'static str; 2]> {
    let answers = Vec::from_iter(drafts.iter().filter_map(only_answer));
    let words = truth::words_for(answers.iter().copied())?;
    let fitting = Vec::from_iter(answers.iter().filter(|answer| truth::place(answer, words).is_some()));
    let fits = match fitting.iter().all(|answer| answer.len() > 1) {
        true => fitting.len() * 2 > answers.len() || drafts.iter().any(Draft::has_choices),
        // An F alone may be fluorine.
        false => fitting.len() == answers.len() && fitting.iter().any(|answer| *answer != fitting[0]),
    };
    fits.then_some(words)
}

/// Takes the ticks and stars off the choices, and gives for each draft the places of those that had one.
fn take_marks(drafts: &mut [Draft]) -> Vec<Vec<usize>> {
    let filled = |draft: &Draft| draft.choices.iter().filter(|choice| !choice.is_empty()).count();
    let stars = |draft: &Draft| {
        let starred = (0..draft.choices.len()).filter(|&place| marks::starred(&draft.choices[place]).is_some());
        Some(Vec::from_iter(starred)).filter(|starred| !starred.is_empty() && starred.len() < filled(draft))
    };
    // A star is a mark where most questions have one: most of those with no key, or most of all.
    let are_marks = |lacks_key: bool, least: usize| {
        let alike = || drafts.iter().filter(|draft| draft.has_choices() && draft.lacks_key() == lacks_key);
        let starred = alike().filter_map(stars).count();
        starred >= least && starred * 2 > alike().count()
    };
    let (without_key, beside_key) = (are_marks(true, 1), are_marks(false, 2));
    let take = |draft: &mut Draft| {
        let mut ticked = Vec::new();
        if matches!(draft.key, Key::Certain(_)) {
            return ticked;
        }
        for (place, choice) in draft.choices.iter_mut().enumerate() {
            let (is_right, bare) = marks::ticked(choice);
            ticked.extend(is_right.then_some(place));
            *choice = bare.to_owned();
        }
        if ticked.is_empty() && if draft.lacks_key() { without_key } else { beside_key } {
            ticked = stars(draft).unwrap_or_default();
            for &place in &ticked {
                draft.choices[place] = marks::starred(&draft.choices[place]).unwrap_or_default().to_owned();
            }
        }
        if ticked.len() < filled(draft) { ticked } else { Vec::new() }
    };
    drafts.iter_mut().map(take).collect()
}

/// Names the first of the questions that most readings fit, if the keys could be read in more than one way.
fn unclear_key(drafts: &[Draft], offers: &[Offer<'_>]) -> Option<Doubt> {
    let ((by_place, place_fit), text_fit) = (Naming::best_by_place(offers), Naming::Text.fit(offers));
    let is_from_zero = by_place == Naming::PositionFromZero;
    let (from_one, fit_from_one) = Naming::best_from_one(offers);
    let agree = || offers.iter().all(|offer| by_place.right(offer) == Naming::Text.right(offer));
    // Small numbers fit as places by chance, but a key is seldom among the choices by chance.
    if text_fit > place_fit || text_fit > fit_from_one && agree() {
        return None;
    }
    let rivals = [
        Some((KeyReading::Positions, from_one)),
        is_from_zero.then_some((KeyReading::FromZero, by_place)),
        (text_fit * 4 >= place_fit * 3).then_some((KeyReading::Text, Naming::Text)),
    ];
    let doubt = |draft: &Draft| {
        let offer = draft.offer()?;
        let answer = |&(reading, naming): &(KeyReading, Naming)| {
            Some((reading, Vec::from_iter(naming.right(&offer)?.iter().map(|&at| offer.choices[at])).join(", ")))
        };
        let readings = Vec::from_iter(rivals.iter().flatten().filter_map(answer));
        let different = BTreeSet::from_iter(readings.iter().map(|(_, answer)| answer)).len();
        // A 0 may also stand for no answer at all.
        let is_unclear = if is_from_zero { by_place.right(&offer).is_some() } else { different > 1 };
        let merit = (readings.len(), different);
        is_unclear.then(|| {
            (merit, Doubt::Key { question: draft.question.text.clone(), key: offer.keys.join(", "), readings })
        })
    };
    drafts.iter().rev().filter_map(doubt).max_by_key(|&(merit, _)| merit).map(|(_, doubt)| doubt)
}

fn no_key(drafts: &[Draft], ticks: &[Vec<usize>]) -> Option<Doubt> {
    let mut with_choices = drafts.iter().filter(|draft| draft.has_choices());
    let first = with_choices.clone().next()?;
    let is_keyless = with_choices.all(Draft::lacks_key) && ticks.iter().all(Vec::is_empty);
    is_keyless.then(|| Doubt::NoKey { question: first.question.text.clone(), first: first.choices[0].clone() })
}

/// A key of another form than the list's counts only where it has a single reading.
fn named(offer: &Offer<'_>, naming: Naming, ticked: &[usize]) -> Result<Vec<usize>, Flaw> {
    let otherwise = || {
        let [letter, position, text] = [Naming::Letter, Naming::Position, Naming::Text].map(|other| other.right(offer));
        let is_text = !offer.keys.iter().any(|key| naming.has_form(key))
            && [&letter, &position].iter().all(|other| other.is_none() || **other == text);
        let is_lettered = offer.labels.is_some_and(|labels| labels != Series::Numbers);
        let has_letters = offer.choices.iter().any(|choice| Naming::Letter.has_form(choice));
        text.filter(|_| is_text).or(letter.filter(|_| is_lettered && !has_letters))
    };
    let right = naming.right(offer).or_else(otherwise).ok_or_else(|| Flaw::NoSuchChoice(offer.keys.join(", ")))?;
    if ticked.is_empty() || ticked == right { Ok(right) } else { Err(Flaw::TwoKeys) }
}
