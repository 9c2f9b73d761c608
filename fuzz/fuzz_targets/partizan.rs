//! Whatever reads as a value is written so that it reads back, and obeys the laws of sums.

#![no_main]

use bachet::combinatorial_games::Budget;
use bachet::combinatorial_games::partizan::{
    Drawing, Dyadic, Error, Row, Side, Store, Subtraction, Value,
};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    if let Ok(row) = text.parse::<Row>() {
        assert_eq!(row.to_string().parse(), Ok(row));
    }
    if let Ok(number) = text.parse::<Dyadic>() {
        assert_eq!(number.to_string().parse(), Ok(number));
    }
    if let Ok(drawing) = serde_json::from_str::<Drawing>(text) {
        assert!(!drawing.svg().to_string().contains("NaN"));
    }
    let _ = serde_json::from_str::<Subtraction>(text);
    if let Err(Error::Parse(error)) = check_value(text) {
        let line = text.split('\n').nth(error.line - 1).expect("the line exists");
        assert!(error.column <= line.chars().count() + 1);
    }
});

fn check_value(text: &str) -> Result<(), Error> {
    let mut store = Store::new().memory_limit(1 << 24);
    store.set_budget(Budget::steps(2000));
    let value = store.parse(text)?;
    let written =
        store.expression(&value).inspect_err(|error| assert!(!matches!(error, Error::Parse(_))))?;
    assert_eq!(store.evaluate(&written)?, value);
    let graph = store.thermograph(&value)?;
    for side in Side::BOTH {
        assert_eq!(graph.wall(side)[0].1, store.stop(&value, side)?);
    }
    assert!(!graph.svg().to_string().contains("NaN"));
    assert_eq!(store.subtract(&value, &value)?, Value::ZERO);
    store.cool(&value, graph.temperature().max(Dyadic::ZERO))?;
    store.atomic_weight(&value).map(drop)
}
