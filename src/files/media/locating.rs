//! Which of the files that the page was handed a path means. A browser may not tell their folders.

use rules::name::fold;

use super::MediaError;

fn steps(path: &str) -> Vec<String> {
    path.rsplit(['/', '\\']).filter(|step| !["", "."].contains(step)).map(fold).collect()
}

/// The place among `chosen` of each of `named`. It never guesses between two, nor gives two paths one file.
pub fn locate(named: &[String], chosen: &[String]) -> Result<Vec<usize>, MediaError> {
    let known: Vec<Vec<String>> = chosen.iter().map(|path| steps(path)).collect();
    let mut takers: Vec<Option<Vec<String>>> = vec![None; chosen.len()];
    let place_of = |name: &String| {
        let wanted = steps(name);
        let fit = |place: usize| {
            let shared = known[place].iter().zip(&wanted).take_while(|(a, b)| a == b).count();
            // A table lies above the folders that it names.
            let height = if shared == wanted.len() { usize::MAX - known[place].len() } else { 0 };
            (shared, height, chosen[place].ends_with(name))
        };
        let best = (0..chosen.len()).map(fit).max().filter(|(shared, ..)| *shared > 0);
        let mut places = (0..chosen.len()).filter(|&place| Some(fit(place)) == best);
        let place = places.next().ok_or_else(|| MediaError::NotChosen(name.clone()))?;
        let is_sure =
            places.next().is_none() && *takers[place].get_or_insert(wanted.clone()) == wanted;
        is_sure.then_some(place).ok_or_else(|| MediaError::Namesakes(name.clone()))
    };
    named.iter().map(place_of).collect()
}

#[test]
fn files_with_one_name_are_told_apart_or_refused() {
    let found = |named: &str, chosen: &str| {
        let paths = |text: &str| Vec::from_iter(text.split(' ').map(str::to_owned));
        locate(&paths(named), &paths(chosen))
    };
    assert_eq!(found("dogs\\1.jpg ./Cats/1.jpg", "Z/cats/1.jpg Z/dogs/1.jpg"), Ok(vec![1, 0]));
    assert_eq!(found("1.jpg old/1.jpg", "Z/old/1.jpg Z/1.jpg"), Ok(vec![1, 0]));
    assert_eq!(found("cat.jpg Cat.jpg", "Cat.jpg cat.jpg"), Ok(vec![1, 0]));
    assert_eq!(found("songs/a.mp3 songs/A.mp3", "a.mp3"), Ok(vec![0, 0]));
    let unsure = |name: &str| Err(MediaError::Namesakes(name.into()));
    assert_eq!(found("cats/1.jpg dogs/1.jpg", "1.jpg"), unsure("dogs/1.jpg"));
    assert_eq!(found("1.jpg", "Z/cats/1.jpg Z/dogs/1.jpg"), unsure("1.jpg"));
    assert_eq!(found("2.jpg", "1.jpg"), Err(MediaError::NotChosen("2.jpg".into())));
}
