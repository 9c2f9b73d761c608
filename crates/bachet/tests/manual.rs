//! The pages of the manual are also pages of the API reference, where a file's name leads nowhere. Markdown
//! takes the first definition of a link, so each page is shown after a file that defines its links anew.

use std::path::Path;
use std::{env, fs};

/// The crate that shows a page, the page, and its module.
const PAGES: &[(&str, &str, &str)] = &[
    ("queens", "queens", "guide"),
    ("queens", "cluster", "guide::cluster"),
    ("queens", "shard-format", "guide::shard_format"),
    ("queens", "tables", "guide::tables"),
    ("magic", "magic", "guide"),
    ("magic", "tables", "guide::tables"),
    ("combinatorial-games", "games", "guide"),
    ("combinatorial-games", "partizan", "guide::partizan"),
    ("sudoku-subsets", "sudoku", "guide"),
    ("sudoku-subsets", "sudoku-techniques", "guide::techniques"),
    ("sudoku-subsets", "tables", "guide::tables"),
    ("bachet", "embedding", "guide::embedding"),
    ("bachet", "performance", "guide::performance"),
    ("bachet", "stability", "guide::stability"),
];

/// The umbrella reaches every page, and a library only its own.
fn module(from: &str, page: &str) -> String {
    let mut holders = PAGES.iter().filter(|it| it.1 == page);
    match holders.rfind(|it| it.0 == from || from == "bachet") {
        Some((holder, _, path)) if *holder == from => format!("crate::{path}"),
        Some((holder, _, path)) => format!("crate::{}::{path}", holder.replace('-', "_")),
        None => panic!("{from} does not show the page {page}"),
    }
}

/// The reference has no place for files, so a picture goes into its link.
fn data_address(svg: &str) -> String {
    let escaped = svg.chars().map(|symbol| match symbol {
        '<' | '>' | '#' | '%' | '&' | '\n' => format!("%{:02X}", symbol as u8),
        _ => symbol.into(),
    });
    format!("<data:image/svg+xml,{}>", String::from_iter(escaped))
}

#[test]
fn the_reference_has_each_page_with_its_links_and_pictures() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let read = |name: &str| fs::read_to_string(root.join("docs").join(name)).unwrap();
    for &(holder, page, _) in PAGES {
        let (text, guide) =
            (read(&format!("{page}.md")), root.join("crates").join(holder).join("guide"));
        assert_eq!(fs::read_to_string(guide.join(format!("{page}.md"))).unwrap(), text);
        assert!(
            text.split("](").skip(1).all(|link| link.starts_with('#')),
            "{page} has an inline link"
        );

        let definitions = text
            .lines()
            .filter(|line| line.starts_with('['))
            .filter_map(|line| line.split_once("]: "));
        let links =
            String::from_iter(definitions.map(|(label, target)| match target.split_once(".md") {
                Some((page, anchor)) => format!("{label}]: {}{anchor}\n", module(holder, page)),
                None => format!("{label}]: {}\n", data_address(&read(target))),
            }));
        let path = guide.join(format!("{page}.links.md"));
        if env::var_os("BACHET_UPDATE").is_some() && !links.is_empty() {
            fs::write(&path, &links).unwrap();
        }
        assert!(
            fs::read_to_string(&path).unwrap_or_default() == links,
            "set BACHET_UPDATE to renew {}",
            path.display()
        );
    }
}
