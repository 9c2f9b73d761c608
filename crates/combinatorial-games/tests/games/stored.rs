//! The serde forms, which must stay readable for ever.

use std::fmt::Debug;

use bachet_combinatorial_games::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, json: &str) {
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(&serde_json::from_str::<T>(json).unwrap(), value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let message = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn the_forms_are_pinned() {
    let budget = Budget::unlimited();
    let mut nim = Nim::default().capped();
    nim.take(3, 2).unwrap();
    assert_stored_as(
        &nim,
        r#"{"heaps":[1,3,5,5],"max_take":3,"convention":"misere","history":[{"heap":3,"from":7,"leaves":[5]}]}"#,
    );
    let mut race = Race::default();
    race.add(7).unwrap();
    assert_stored_as(&race, r#"{"target":100,"max_step":10,"convention":"normal","steps":[7]}"#);
    let mut kayles = HeapGame::new(&Rules::kayles(), [9], Convention::Misere).unwrap();
    assert_stored_as(&kayles.leave(0, &[3, 4]).unwrap(), r#"{"heap":0,"from":9,"leaves":[4,3]}"#);
    assert_stored_as(&kayles, r#"{"rules":"0.77","heaps":[4,3],"convention":"misere"}"#);
    let period = Rules::kayles().period(&budget).unwrap().found().unwrap();
    assert_stored_as(&period, r#"{"preperiod":71,"period":12}"#);
    let genus = Rules::kayles().genera(6, &budget).unwrap().last().unwrap().unwrap();
    assert_stored_as(&genus, r#"{"value":4,"exponents":[1,4,6]}"#);
    assert_stored_as(&(Nimber(6), Verdict::Win, Player::Second), r#"[6,"win","second"]"#);
    assert_stored_as(&Summand::<u8, u8>::Right(2), r#"{"right":2}"#);
    assert_stored_as(&Board::new(2, 3).unwrap(), r#""...|...""#);
    assert_stored_as(&crate::rules("1,4 up to 8"), r#""1,4 up to 8""#);
}

#[test]
fn a_bare_table_needs_no_history() {
    let json = r#"{"heaps":[1,3,5,7],"convention":"misere"}"#;
    assert_eq!(serde_json::from_str::<Nim>(json).unwrap(), Nim::default());
}

#[test]
fn invalid_values_are_refused() {
    assert_refused::<Rules>(r#""0.8""#, "not an octal digit");
    assert_refused::<Move>(r#"{"heap":0,"from":3,"leaves":[18446744073709551615,2]}"#, "only 3");
    assert_refused::<Move>(r#"{"heap":0,"from":3,"leaves":[3]}"#, "as it was");
    assert_refused::<Move>(r#"{"heap":0,"from":9,"leaves":[1,1,1]}"#, "more than two");
    assert_refused::<Nim>(r#"{"heaps":[1],"max_take":0,"convention":"normal"}"#, "at least 1");
    assert_refused::<Nim>(
        r#"{"heaps":[1],"convention":"normal","history":[{"heap":0,"from":3,"leaves":[2]}]}"#,
        "does not lead",
    );
    assert_refused::<Race>(
        r#"{"target":9,"max_step":2,"convention":"normal","steps":[3]}"#,
        "at most 2",
    );
    assert_refused::<HeapGame>(
        r#"{"rules":"grundy","heaps":[50000],"convention":"misere"}"#,
        "limit",
    );
    assert_refused::<Period>(r#"{"preperiod":1,"period":0}"#, "at least 1");
    assert_refused::<Genus>(r#"{"value":4,"exponents":[]}"#, "must end");
}
