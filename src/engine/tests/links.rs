//! Links to the cards of a host's deck, and what the host is told of them.

use rules::link::Link;
use rules::variant::Variant;

use super::Desk;
use crate::paper::links::link_cautions;

#[test]
fn the_host_is_told_whose_cards_do_not_fit_in_a_link() {
    let items: String = (0..200).map(|place| format!("{place:x>90}\n")).collect();
    let mut desk = Desk::new(Variant::Ball75, 1).with_file("long.txt", items);
    let cautions = |desk: &Desk| link_cautions(desk.recorded().hall().state()).join("\n");
    assert_eq!(cautions(&desk), "");
    for line in ["define deck Long from long.txt", "use deck Long", "add user Ann", "add user Bo"] {
        desk.run(line);
    }
    desk.run("add card 1 to Ann");
    desk.run("add card 2-4 to Bo");

    let link = Link::parse(desk.run("link user Ann").text.lines().next().unwrap()).unwrap();
    let (deck, card) = (desk.recorded().hall().state().deck(), link.cards()[0].1);
    assert_eq!(link.deck.shown(&card), deck.shown(&card));

    let refusal = desk.try_run("link user Bo");
    assert!(!refusal.ok && refusal.text.contains("limit of 4,000"), "{}", refusal.text);
    assert!(cautions(&desk).starts_with("There is no link for Bo:"), "{}", cautions(&desk));
}
