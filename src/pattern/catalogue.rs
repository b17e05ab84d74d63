//! The built-in patterns, read from the grids in `catalogue/`.
//!
//! A file is blocks with blank lines between them. `[Group]` heads the patterns after it. A pattern is
//! a line `name other-name: Title; moves`, then its shapes side by side. Saved halls hold these names,
//! so a name never changes its meaning.

use std::sync::{Arc, OnceLock};

use super::{Design, Moves, Pattern, PatternError, parse_grid, slug};
use crate::variant::Variant;
use crate::wording::{joined, suggestion};

/// The built-in patterns of a game, in the order in which they are offered.
pub fn catalogue(variant: Variant) -> &'static [Arc<Pattern>] {
    static READ: [OnceLock<Vec<Arc<Pattern>>>; 4] = [const { OnceLock::new() }; 4];
    READ[variant as usize].get_or_init(|| {
        let text = match variant {
            Variant::Ball75 => include_str!("catalogue/75.txt"),
            Variant::Ball90 => include_str!("catalogue/90.txt"),
            Variant::Ball80 => include_str!("catalogue/80.txt"),
            Variant::Ball30 => include_str!("catalogue/30.txt"),
        };
        let mut group = "";
        let mut patterns = Vec::new();
        for block in text.split("\n\n").filter(|block| !block.starts_with("//")) {
            match block.strip_prefix('[') {
                Some(heading) => group = heading.trim_end_matches(']'),
                None => patterns.push(Arc::new(read(variant, group, block).expect(block))),
            }
        }
        patterns
    })
}

fn read(variant: Variant, group: &str, block: &str) -> Option<Pattern> {
    let (heading, grids) = block.split_once('\n')?;
    let (names, rest) = heading.split_once(": ")?;
    let (title, words) = rest.split_once("; ").unwrap_or((rest, ""));
    let mut moves = Moves::default();
    for word in words.split_whitespace() {
        match word {
            "turning" => moves.turning = true,
            "sliding" => moves.sliding = true,
            "twice" => moves.extra = 1,
            "thrice" => moves.extra = 2,
            "apart" => moves.apart = true,
            "hardway" => moves.hardway = true,
            _ => return None,
        }
    }
    let shape = |place| {
        let rows = grids.lines().filter_map(|line| line.split_whitespace().nth(place));
        parse_grid(variant, &joined(rows, "/")).ok()
    };
    let count = grids.lines().next()?.split_whitespace().count();
    let shapes = (0..count).map(shape).collect::<Option<_>>()?;
    let ways = Design { shapes, moves }.ways(variant).ok()?;
    Some(Pattern {
        variant,
        names: names.split(' ').map(str::to_owned).collect(),
        title: title.to_owned(),
        group: group.to_owned(),
        packed: ways.iter().copied().collect(),
        ways,
    })
}

/// What a new hall plays for: a line, or a full house in 30-ball.
pub fn default_pattern(variant: Variant) -> &'static Arc<Pattern> {
    &catalogue(variant)[0]
}

/// The built-in pattern with this name, or this other name.
pub fn built_in(variant: Variant, name: &str) -> Option<&'static Arc<Pattern>> {
    let name = slug(name);
    catalogue(variant).iter().find(|pattern| pattern.names().any(|known| known == name))
}

/// Looks among the host's own patterns first, so that a later built-in name cannot displace one.
pub fn find<'a>(
    variant: Variant,
    name: &str,
    own: impl Iterator<Item = &'a Arc<Pattern>> + Clone,
) -> Result<Arc<Pattern>, PatternError> {
    let name = slug(name);
    let all = own.chain(catalogue(variant));
    if let Some(found) = all.clone().find(|pattern| pattern.names().any(|known| known == name)) {
        return Ok(Arc::clone(found));
    }
    if let Some(theirs) = Variant::ALL.into_iter().find(|&v| built_in(v, &name).is_some()) {
        return Err(PatternError::OtherGame { name, theirs, ours: variant });
    }
    let suggestion = suggestion(&name, all.flat_map(|pattern| pattern.names()));
    Err(PatternError::Unknown { name, suggestion })
}
