use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::cell::CellSet;
use crate::deck::{Item, List, MediaId, Sound};
use crate::pattern::{Moves, Pattern};

fn id(number: u64) -> CardId {
    CardId::new(number).unwrap()
}

fn plain(variant: Variant, ids: &str) -> Link {
    Link { deck: Deck::numbers(variant).into(), generated: ids.parse().unwrap(), ..Link::default() }
}

fn full(variant: Variant) -> Link {
    let moves = Moves { sliding: true, extra: 1, apart: true, ..Moves::default() };
    let design = Design::of(vec![variant.row_cells(0), variant.row_cells(1)], moves);
    Link {
        holder: Name::new("Zoë.k O'Neil-李 🎉").ok(),
        imported: vec![(id(77), Card::from_id(variant, id(42)).unwrap())],
        patterns: vec![(Name::new("Two = *rows*").unwrap(), design)],
        ..plain(variant, "7 1001-1006 999999999999999")
    }
}

fn deck(size: u8, free: bool, texts: impl IntoIterator<Item = String>) -> Arc<Deck> {
    let file = MediaId::try_from("a".repeat(32)).unwrap();
    let item = |text| Item {
        text,
        clue: Some("secret".to_owned()),
        picture: Some(file.clone()),
        sound: Some(Sound { file: file.clone(), start: 0, length: 9 }),
        link: Some("https://example.org/secret".to_owned()),
        ..Item::default()
    };
    let list = List {
        name: Name::new("Zoë's zoo").unwrap(),
        size,
        free,
        headings: (1..=size).map(|column| format!("k {column}")).collect(),
        wordless: true,
        songs: true,
        items: texts.into_iter().map(item).collect(),
    };
    Deck::own(list).unwrap().into()
}

fn worded(size: u8, free: bool, items: usize, ids: &str) -> Link {
    let stems = ["kite", "Sea lion", "Ёжик в тумане", "7 × 8 = <b>", "हाथी", "象🐘.k", "a--b"];
    let texts = (0..items).map(|place| format!("{} {place}", stems[place % stems.len()]));
    let moves = Moves { turning: true, ..Moves::default() };
    Link {
        deck: deck(size, free, texts),
        holder: Name::new("Ann Lee").ok(),
        patterns: vec![(Name::new("Pair").unwrap(), Design::of(vec![CellSet(3)], moves))],
        ..plain(Variant::Ball75, ids)
    }
}

fn signed(body: &str) -> String {
    format!("{body}.k{}", check(body))
}

/// The checks were worked out with zlib's CRC-32.
#[test]
fn version_1_never_changes() {
    assert_eq!(plain(Variant::Ball75, "42").to_fragment().unwrap(), "#play=1.75.c42.kb0a724");
    let link =
        Link::parse("#play=1.75.c1001-1003.f77-37a8f2e138fe0a5c5b98d3cae.nAnn-20Lee.k4d04bf")
            .unwrap();
    assert_eq!(link.holder.as_ref().unwrap().as_str(), "Ann Lee");
    assert_eq!(link.cards()[3], (id(77), Card::from_id(Variant::Ball75, id(42)).unwrap()));
}

#[test]
fn version_2_never_changes() {
    let fragment = "#play=2.90.t1-010203001200210020003200410043005200610063007200810090.kc35b90";
    let link = Link::parse(fragment).unwrap();
    let numbers = [
        1, 2, 3, 0, 12, 0, 21, 0, 20, 0, 32, 0, 41, 0, 43, 0, 52, 0, 61, 0, 63, 0, 72, 0, 81, 0, 90,
    ];
    assert_eq!(link.cards(), [(id(1), Card::from_numbers(Variant::Ball90, &numbers).unwrap())]);
    assert_eq!(link.to_fragment().unwrap(), fragment);
}

/// The check was worked out with zlib's CRC-32.
#[test]
fn version_3_never_changes() {
    let body = "#play=3.3f8.c7.dZoo.hA.hB.hC.iCat.iSea-lion.i=DHaCb.i7-=Qo-8.iEel.iFox.iGnu.iHen";
    let link = Link::parse(&format!("{body}.kbf3540")).unwrap();
    let texts = link.deck.items().iter().map(|item| item.text.as_str());
    assert!(texts.eq(["Cat", "Sea lion", "ёж", "7 × 8", "Eel", "Fox", "Gnu", "Hen"]));
    assert_eq!(
        (link.deck.to_string(), link.deck.headings().concat()),
        ("Zoo".into(), "ABC".into())
    );
    assert_eq!(link.deck.variant(), Variant::list(3, true, 8).unwrap());
    assert_eq!(link.to_fragment().unwrap(), signed(body));
}

#[test]
fn a_decks_link_carries_the_words_on_its_cards_and_nothing_else() {
    for (size, free, items) in
        [(3, false, 9), (3, true, 75), (4, false, 90), (5, true, 24), (5, false, 1000)]
    {
        let sent = worded(size, free, items, "0 41-43");
        let fragment = sent.to_fragment().unwrap();
        assert!(fragment[1..].chars().all(|c| c.is_ascii_alphanumeric() || ".-=".contains(c)));
        let got =
            Link::parse(&format!("(https://a.org/{}).", fragment.replace('=', "%3D"))).unwrap();
        assert_eq!(
            (got.cards(), &got.holder, &got.patterns),
            (sent.cards(), &sent.holder, &sent.patterns)
        );
        assert_eq!(
            (got.deck.name(), got.deck.headings()),
            (sent.deck.name(), sent.deck.headings())
        );
        for ball in sent.deck.variant().all_balls().iter() {
            let is_shown = sent.cards().iter().any(|(_, card)| card.cell_of(ball).is_some());
            let text = if is_shown { sent.deck.label(ball) } else { String::new() };
            assert_eq!(got.deck.item(ball), Some(&Item { text, ..Item::default() }));
        }
    }
}

#[test]
fn any_text_comes_back_and_an_alphabet_stays_short() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..2000 {
        let letter = |_| {
            let end = [0x80, 0x600, 0x11_0000][rng.random_range(0..3)];
            char::from_u32(rng.random_range(0..end))
        };
        let text: String = (0..8).filter_map(letter).collect();
        assert_eq!(items::read(&items::written(&text)), Some(text));
    }
    assert!(items::written("ελέφαντας").len() < 20);
    for bad in ["=A", "=b", "=B1a", "=ZZZZZa", "=ZZZZZZZZZa", "é"] {
        assert_eq!(items::read(bad), None, "{bad}");
    }
}

#[test]
fn a_decks_link_has_a_limit_and_the_longest_plain_card_is_within_it() {
    let deck = deck(5, false, (0..1000).map(|place| format!("{place:x>100}")));
    let link = |ids| Link { deck: Arc::clone(&deck), ..plain(Variant::Ball75, ids) }.to_fragment();
    assert!(link("1").unwrap().len() <= LONGEST);
    assert!(matches!(link("1-2"), Err(LinkError::TooLong(length)) if length > LONGEST));
}

#[test]
fn links_come_back_whole_in_safe_characters() {
    for variant in Variant::ALL {
        let link = full(variant);
        let fragment = link.to_fragment().unwrap();
        assert!(fragment[1..].chars().all(|c| c.is_ascii_alphanumeric() || ".-=".contains(c)));
        let in_message = format!("(https://example.org/bingo/{fragment}).\n");
        for text in [fragment.replace('=', "%3D"), fragment, in_message] {
            assert_eq!(Link::parse(&text).as_ref(), Ok(&link));
        }
        let cards = link.cards();
        assert_eq!(cards.len(), 9);
        assert_eq!(cards[1], (id(1001), Card::from_id(variant, id(1001)).unwrap()));
    }
}

#[test]
fn no_cut_or_altered_link_opens() {
    let links = [full(Variant::Ball75), worded(3, true, 20, "7")];
    let fragments = links.map(|link| link.to_fragment().unwrap());
    for (fragment, end) in
        fragments.iter().flat_map(|it| (PREFIX.len()..it.len()).map(move |end| (it, end)))
    {
        assert_eq!(Link::parse(&fragment[..end]), Err(LinkError::Cut), "{}", &fragment[..end]);
        for other in ["0", "z", ".", ""].into_iter().filter(|&c| c != &fragment[end..=end]) {
            let altered = format!("{}{other}{}", &fragment[..end], &fragment[end + 1..]);
            assert!(Link::parse(&altered).is_err(), "{altered}");
        }
    }
}

#[test]
fn bad_links_are_refused_with_their_cause() {
    let cases = [
        ("#host".to_owned(), LinkError::NotALink),
        ("#play=6.anything".to_owned(), LinkError::Newer),
        ("#play=1.75.c42.k000000".to_owned(), LinkError::Damaged),
        (signed("#play=1.76.c42"), LinkError::Damaged),
        (signed("#play=1.30.f1-111111111"), LinkError::Damaged),
        (signed("#play=1.75.c1.pff3-1=Huge"), LinkError::Damaged),
        (signed("#play=1.75.c1.dZoo"), LinkError::Damaged),
        (signed("#play=3.75.c1"), LinkError::Damaged),
        (signed("#play=3.4f20.c1"), LinkError::Damaged),
        (signed("#play=3.3f8.c1.dZoo.ia.ib.ic.id.ie.if.ig"), LinkError::Damaged),
        (signed("#play=3.3f8.c1.dZoo.ia.ib.ic.id.ie.if.ig.ih.ii"), LinkError::Damaged),
        (signed("#play=3.3f8.c1.dZoo.ia.ib.ic.id.ie.if.ig.i=a"), LinkError::Damaged),
        (signed("#play=3.3f8.c1.ia.ib.ic.id.ie.if.ig.ih"), LinkError::Damaged),
        (signed("#play=3.3x9.f1-123123123"), LinkError::Damaged),
        (signed("#play=3.3x9.c1-999999999999999"), LinkError::TooMany(999_999_999_999_999)),
        (signed("#play=1.75"), LinkError::NoCards),
        (signed("#play=1.75.c1-999999999999999"), LinkError::TooMany(999_999_999_999_999)),
        (signed("#play=1.90.c0-5"), LinkError::BadCard(id(0))),
        (signed("#play=1.30.c1.f1-123123123"), LinkError::BadCard(id(1))),
    ];
    for (text, error) in cases {
        assert_eq!(Link::parse(&text), Err(error), "{text}");
    }
    assert!(plain(Variant::Ball75, "1-300").to_fragment().is_ok());
    assert_eq!(plain(Variant::Ball75, "1-301").to_fragment(), Err(LinkError::TooMany(301)));
}

#[test]
fn patterns_past_the_limit_stay_behind() {
    let design = Design::of(vec![CellSet(3)], Moves::default());
    let patterns = vec![(Name::new("Pair").unwrap(), design); MOST_PATTERNS + 1];
    let fragment = Link { patterns, ..plain(Variant::Ball75, "1") }.to_fragment().unwrap();
    assert_eq!(Link::parse(&fragment).unwrap().patterns.len(), MOST_PATTERNS);
}

#[test]
fn forged_links_open_as_valid_cards_or_not_at_all() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let alphabet: Vec<char> = "0123459afzcnpkdhixAZ.-=é+".chars().collect();
    let mut opened = [0; 5];
    let links = Variant::ALL.map(full).into_iter().chain([worded(3, true, 20, "7")]);
    let fragments: Vec<String> = links.map(|link| link.to_fragment().unwrap()).collect();
    for round in 0..10_000 {
        let fragment = &fragments[round % 5];
        let mut body: Vec<char> = fragment[..fragment.len() - 8].chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let place = rng.random_range(PREFIX.len()..body.len() - 1);
            let new = alphabet[rng.random_range(0..alphabet.len())];
            body.splice(place..place + rng.random_range(0..2), [new]);
        }
        let body: String = body.into_iter().collect();
        let _ = address(&body[1..]);
        let Ok(link) = Link::parse(&signed(&body)) else { continue };
        opened[round % 5] += 1;
        assert_eq!(Link::parse(&link.to_fragment().unwrap()).as_ref(), Ok(&link));
        assert_eq!(link.cards().len(), link.generated.count() as usize + link.imported.len());
        for (name, design) in &link.patterns {
            let _ = Pattern::custom(link.deck.variant(), name.as_str(), design);
        }
    }
    assert!(opened.iter().all(|&count| count > 25), "{opened:?}");
}

#[test]
fn addresses_are_normalised_and_their_reach_told() {
    use Reach::*;
    let cases = [
        (" Example.ORG ", "https://example.org/", Anywhere),
        ("HTTP://example.org/My Hall/?a=1#play=1", "http://example.org/My%20Hall/?a=1", Anywhere),
        ("http://172.32.0.1/", "http://172.32.0.1/", Anywhere),
        ("192.168.1.20:8080", "http://192.168.1.20:8080/", SameNetwork),
        ("http://172.16.0.1/", "http://172.16.0.1/", SameNetwork),
        ("http://laptop.local/", "http://laptop.local/", SameNetwork),
        ("http://laptop/", "http://laptop/", SameNetwork),
        ("http://[fd00::1]/", "http://[fd00::1]/", SameNetwork),
        ("localhost:8080", "http://localhost:8080/", ThisDevice),
        ("http://127.0.0.2/", "http://127.0.0.2/", ThisDevice),
        ("http://[::1]:81/", "http://[::1]:81/", ThisDevice),
        ("bücher.example/é", "https://xn--bcher-kva.example/%C3%A9", Anywhere),
        ("file:///C:/bingo/index.html", "file:///C:/bingo/index.html", ThisDevice),
    ];
    for (text, url, reach) in cases {
        assert_eq!(address(text), Ok(Address { url: url.to_owned(), reach }));
    }
    for text in
        ["", "bingo", "a b.org", "ftp://a.org", "javascript:alert(1)", "a.org:70000", "1.2.3"]
    {
        assert_eq!(address(text), Err(AddressError::Invalid(text.to_owned())));
    }
    assert_eq!(address("https://me:secret@example.org/"), Err(AddressError::Login));
    assert_eq!(address(&format!("a.org/{}", "x".repeat(200))), Err(AddressError::TooLong));
}

#[test]
fn a_qr_code_has_its_margin_and_finder() {
    let code = qr("#play=1.75.c42").unwrap();
    assert_eq!(code.size, 21 + 8);
    assert!(code.path.starts_with("M4 4h7v1h-7z"));
    assert_eq!(qr(&"x".repeat(3000)), Err(qr::QrError));
}

#[test]
fn second_lines_take_a_newer_link_and_come_back() {
    let item = |place: usize| Item {
        text: format!("Song {place}"),
        subtitle: Some(format!("Band {place}")),
        ..Item::default()
    };
    let list = List::new(Name::new("Hits").unwrap(), 3, (0..9).map(item).collect());
    let deck = Deck::own(list.clone()).unwrap().into();
    let sent =
        Link { deck, generated: "7".parse().unwrap(), ..Link::default() }.to_fragment().unwrap();
    assert!(sent.starts_with("#play=4.3x9."));
    assert_eq!(Link::parse(&sent).unwrap().deck.items(), list.items);
}

/// The checks were worked out with zlib's CRC-32.
#[test]
fn version_5_never_changes() {
    let [open, any] = ["#play=5.75.o2=line.k1d6176", "#play=5.90.c7.qany-2d6=Six.kfdc0c1"];
    let offer = Offer { pattern: "line".into(), marking: Marking::NamesOnce };
    assert_eq!(Link::parse(open).unwrap().offer, Some(offer));
    let six = Design::drawn(Variant::Ball90, "any-6", Moves::default()).unwrap();
    assert_eq!(Link::parse(any).unwrap().patterns, [(Name::new("Six").unwrap(), six)]);
    for fragment in [open, any] {
        assert_eq!(Link::parse(fragment).unwrap().to_fragment().unwrap(), fragment);
    }
}

#[test]
fn a_link_for_anyone_carries_the_whole_list() {
    let offer = Some(Offer { pattern: "line".into(), marking: Marking::Ticks });
    let sent = Link { offer, generated: IdSet::default(), ..worded(4, false, 60, "1") };
    let got = Link::parse(&sent.to_fragment().unwrap()).unwrap();
    let texts =
        |link: &Link| Vec::from_iter(link.deck.items().iter().map(|item| item.text.clone()));
    assert_eq!((texts(&got), &got.offer), (texts(&sent), &sent.offer));

    let longer = Link { deck: worded(4, false, 1000, "1").deck, ..sent };
    assert!(matches!(longer.to_fragment(), Err(LinkError::ListTooLong(_))));
}

/// The checks were worked out with zlib's CRC-32.
#[test]
fn version_4_and_a_whole_deck_never_change() {
    let cards = "#play=4.3x9.c7.dHits.iA.sAnn.iB.iC.iD.iE.iF.iG.iH.iI.k9040ee";
    let link = Link::parse(cards).unwrap();
    assert_eq!(link.deck.items()[0].subtitle.as_deref(), Some("Ann"));
    assert_eq!(link.to_fragment().unwrap(), cards);

    let whole = "#deck=1.3x9.m.dHits.iA.sAnn.cFirst.iB.iC.iD.iE.iF.iG.iH.iI.k2367f8";
    let list = shared_deck(whole).unwrap();
    assert_eq!((list.songs, list.items[0].clue.as_deref()), (true, Some("First")));
    assert_eq!(deck_fragment(&Deck::own(list).unwrap()).unwrap(), whole);
}
