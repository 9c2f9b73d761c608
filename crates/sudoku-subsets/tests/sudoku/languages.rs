//! Sentences in other words.

use std::collections::BTreeSet;

use bachet_sudoku_subsets::{
    Difficulty, Error, Grid, Hint, Language, Level, PhraseError, Phrases, Stage, Step, Techniques,
};

use crate::samples::*;

/// Steps of many techniques.
fn steps() -> Vec<Step> {
    let mut steps = grid(INKALA).deduce(Techniques::EXPERT).steps;
    let stuck: Grid = grid(TRIPLE).deduce(Techniques::SINGLES).grid;
    steps.extend(stuck.steps(Techniques::EXPERT - Techniques::FORCING));
    assert!(BTreeSet::from_iter(steps.iter().map(Step::technique)).len() >= 15);
    steps
}

#[test]
fn swedish_has_every_placeholder_that_english_has() {
    let placeholders = |text: &str| -> BTreeSet<String> {
        text.split('{').skip(1).map(|piece| piece.split('}').next().unwrap().into()).collect()
    };
    let (english, swedish) = (Phrases::new(Language::English), Phrases::new(Language::Swedish));
    for ((key, english), (_, swedish)) in english.entries().zip(swedish.entries()) {
        assert_eq!(placeholders(english), placeholders(swedish), "{key}");
    }
    assert_eq!(
        BTreeSet::from_iter(english.entries().map(|(key, _)| key)).len(),
        english.entries().count()
    );
}

#[test]
fn english_is_what_display_says() {
    let english = Phrases::default();
    for technique in Techniques::EXPERT | Techniques::EXOTIC {
        assert_eq!(english.say(&technique).to_string(), technique.to_string());
        let entry = (format!("name.{}", technique.name()), &*technique.to_string());
        assert!(english.entries().any(|listed| listed == entry), "{entry:?}");
    }
    assert!(Level::all().all(|level| english.say(&level).to_string() == level.label()));
}

#[test]
fn no_word_is_left_when_every_phrase_is_replaced() {
    let mut wordless = Phrases::default();
    for (key, text) in Phrases::default().entries() {
        let placeholders = text.split('{').skip(1).map(|piece| piece.split('}').next().unwrap());
        wordless
            .set(&key, &String::from_iter(placeholders.map(|name| format!("<{{{name}}}>"))))
            .unwrap();
    }
    for step in steps() {
        for stage in [Stage::Place, Stage::Technique, Stage::Whole] {
            let text = wordless.reveal(&step, stage).to_string();
            assert!(!text.is_empty() && !text.contains(char::is_alphabetic), "{text}");
        }
    }
}

#[test]
fn swedish_reads_as_sentences() {
    let swedish = Phrases::new(parse("sv"));
    let step = grid(EASY).hint(Techniques::BASIC).step().unwrap();
    assert_eq!(
        swedish.reveal(&step, Stage::Technique).to_string(),
        "Leta efter en dold singel i block 9."
    );
    assert_eq!(swedish.say(&Hint::Solved).to_string(), "Löst.");
    assert_eq!(swedish.say(&Difficulty::Hard).to_string(), "Svår");
    for text in steps().iter().map(|step| swedish.say(step).to_string()) {
        assert!(text.starts_with(char::is_uppercase) && text.ends_with('.') && !text.contains('{'));
    }
}

#[test]
fn a_bad_phrase_is_refused() {
    let mut phrases = Phrases::default();
    assert!(matches!(
        phrases.set("look", "Titta"),
        Err(Error::Phrase(PhraseError::UnknownKey { .. }))
    ));
    for text in ["Look at {cells}.", "Look at {houses", "{}", "{{houses}}"] {
        let refusal = phrases.set("look-at", text).unwrap_err().to_string();
        assert!(refusal.ends_with(r#"only the placeholders of "Look at {houses}.""#), "{text}");
    }
    assert_eq!(phrases, Phrases::default());
}

#[test]
fn a_sentence_begins_with_a_capital_in_any_script() {
    let step = grid(EASY).hint(Techniques::BASIC).step().unwrap();
    for (name, opening) in
        [("скрытая одиночка", "Скрытая одиночка"), ("élu", "Élu"), ("隠れ", "隠れ")]
    {
        let mut phrases = Phrases::default();
        phrases.set("name.hidden-single", name).unwrap();
        assert!(phrases.say(&step).to_string().starts_with(opening), "{name}");
    }
    for &language in Language::ALL {
        for (key, text) in Phrases::new(language).entries() {
            let needs_unicode = |first: char| first.is_lowercase() && !first.is_ascii();
            assert!(!text.starts_with(needs_unicode), "{key} would get no capital");
        }
    }
}
