//! Making rules, and reading them from text.

use bachet_combinatorial_games::*;
use proptest::prelude::*;

use crate::plain::Plain;
use crate::{rules, seeded};

#[test]
fn rules_read_as_people_write_them() {
    for (canonical, spellings) in [
        ("0.77", &[".77", "0.770", " Kayles\r\n", "\u{feff}0.77"][..]),
        ("0.137", &["Dawson's Chess", "dawsons-chess", "dawson’s_chess"]),
        ("0.07", &["dawsons kayles"]),
        ("0.6", &["officers"]),
        ("0.007", &["TREBLECROSS"]),
        ("4.0", &["4.", "4.00"]),
        ("grundys-game", &["grundy", "Grundy's game"]),
        ("squares", &["subtract-a-square"]),
        ("1,3,4", &["4 3 1", "{1, 3, 4}", "[1;3;4;]", "1,1,3-4", "1\t3\n4"]),
        ("4", &["{4}"]),
        ("2,3,4", &["2-4", "4,2-3"]),
        ("700-150000", &["{700-150000}"]),
        ("1-11", &["1,2,3,4,5,6,7,8,9,10,11"]),
        ("5-2000000", &["{5-2000000}"]),
        ("laskers-nim", &["Lasker's Nim"]),
        ("2,3,5 up to 6", &["{2,3,5,7} up to 6"]),
    ] {
        for text in spellings.iter().chain([&canonical]) {
            assert_eq!(rules(text).to_string(), canonical, "{text:?}");
        }
    }
}

#[test]
fn bad_text_is_named_with_its_place() {
    let too_long = format!("0.{}", "7".repeat(MAX_OCTAL_DIGITS + 1));
    for (text, start) in [
        ("0.8", "line 1, column 3: \"8\" is not an octal digit"),
        ("0.7é", "line 1, column 4: \"é\" is not an octal digit"),
        ("1.5", "line 1, column 1: \"1\" is not 0 or 4"),
        (".", "line 1, column 1: \".\" is not a whole number"),
        (&too_long, "line 1, column 35: the octal code is over the limit of 32"),
        ("", "line 1, column 1: the subtraction set is empty"),
        ("{}", "line 1, column 1: the subtraction set is empty"),
        ("1,\n 0", "line 2, column 2: the subtraction set holds 0"),
        ("1,-2", "line 1, column 3: \"-2\" is not a whole number"),
        ("1,2.5", "line 1, column 3: \"2.5\" is not a whole number"),
        (
            "18446744073709551616",
            "line 1, column 1: \"18446744073709551616\" is not a whole number",
        ),
        ("5-2", "line 1, column 1: \"5-2\" is not a range"),
        ("1,3-18446744073709551615", "line 1, column 3: the subtraction set is over the limit"),
        ("chess", "line 1, column 1: \"chess\" is not a game"),
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    assert_eq!(["Misère", "MISÈRE"].map(str::parse), [const { Ok(Convention::Misere) }; 2]);
    assert!("reverse".parse::<Convention>().unwrap_err().to_string().contains("normal misere"));
}

#[test]
fn bad_sets_are_named() {
    assert_eq!(Rules::subtraction([]), Err(Error::EmptySet));
    assert_eq!(Rules::range(0..=3), Err(Error::ZeroInSet));
    assert_eq!(Rules::range(2..=4), Rules::subtraction([2, 3, 4]));
    assert_eq!(Rules::subtraction([2, 0]), Err(Error::ZeroInSet));
    assert_eq!(Rules::subtraction(1..), Err(Error::SetTooLarge));
    assert_eq!(Rules::subtraction_up_to(std::iter::repeat(1), 9), Err(Error::SetTooLarge));
    assert!(matches!(
        Rules::subtraction_up_to([1, 5, 3], 9),
        Err(Error::SetNotIncreasing { take: 3, previous: 5, .. })
    ));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn rules_read_back(plain in Plain::games()) {
        prop_assert_eq!(rules(&plain.rules().to_string()), plain.rules());
    }
}
