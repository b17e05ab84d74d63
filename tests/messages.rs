//! Every `say!` and `phrase!` names a message that exists, and gives it the values that it takes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{read_dir, read_to_string};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

type Values = BTreeSet<String>;

fn messages(file: &Path) -> BTreeMap<String, Values> {
    let text = read_to_string(file).unwrap_or_default();
    let resource = fluent_syntax::parser::parse(text.as_str());
    assert!(resource.is_ok(), "{file:?}: {:?}", resource.map_err(|(_, errors)| errors));
    let (mut messages, mut id) = (BTreeMap::<_, Values>::new(), "");
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
            assert!(messages.insert(id.to_owned(), Values::new()).is_none(), "{id} stands twice");
        }
        let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', ',', ')']).next());
        let names = names.filter(|name| name.starts_with(char::is_alphabetic));
        names.for_each(|name| _ = messages.get_mut(id).unwrap().insert(name.to_owned()));
    }
    messages
}

/// The id and the values of each use of a macro, where the id is written out.
fn uses(tokens: TokenStream, name: &str, found: &mut Vec<(String, Values)>) {
    let tokens = Vec::from_iter(tokens);
    let is = |tokens: &[TokenTree], place: usize, text| tokens[place].to_string() == text;
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside = Vec::from_iter(group.stream());
        if let Some(TokenTree::Literal(id)) = inside.first()
            && place >= 2
            && is(&tokens, place - 1, "!")
            && is(&tokens, place - 2, name)
        {
            let named = inside.windows(3).filter(|three| is(three, 0, ",") && is(three, 2, "="));
            found.push((
                id.to_string().replace('"', ""),
                named.map(|three| three[1].to_string()).collect(),
            ));
        }
        uses(group.stream(), name, found);
    }
}

fn uses_in(path: &Path, name: &str) -> Vec<(String, Values)> {
    let mut found = Vec::new();
    if path.is_dir() {
        found.extend(read_dir(path).unwrap().flat_map(|file| uses_in(&file.unwrap().path(), name)));
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        uses(read_to_string(path).unwrap().parse().unwrap(), name, &mut found);
    }
    found
}

#[test]
fn every_sentence_is_said_with_its_own_values_and_has_an_id_of_its_own() {
    let mut ids = BTreeSet::from_iter(messages("src/words/languages/en.ftl".as_ref()).into_keys());
    let room = ids.len();
    for folder in read_dir("src").unwrap().map(|folder| folder.unwrap().path()) {
        let (sentences, said) = (messages(&folder.join("en.ftl")), uses_in(&folder, "say"));
        for (id, values) in &said {
            assert_eq!(sentences.get(id), Some(values), "{id}, in {folder:?}");
        }
        for id in sentences.into_keys() {
            assert!(said.iter().any(|said| said.0 == id), "{id} is never said");
            assert!(ids.insert(id.clone()), "{id} stands in two files");
        }
    }
    assert!(ids.len() > room);
}

#[test]
fn every_phrase_for_the_room_has_the_values_that_english_takes() {
    let room = messages("src/words/languages/en.ftl".as_ref());
    let phrases = uses_in("src".as_ref(), "phrase");
    assert!(!phrases.is_empty());
    for (id, values) in phrases {
        assert!(room.get(&id).is_some_and(|taken| taken.is_subset(&values)), "{id}: {values:?}");
    }
}
