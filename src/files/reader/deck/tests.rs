use super::*;

/// Each item as `text` or `text=clue`.
fn items(name: &str, text: &str) -> Vec<String> {
    let shown =
        |row: ItemRow| row.clue.map_or(row.text.clone(), |clue| format!("{}={clue}", row.text));
    rows(name, text).into_iter().map(shown).collect()
}

fn rows(name: &str, text: &str) -> Vec<ItemRow> {
    match read(name, text.as_bytes(), "") {
        Ok((Listing::Rows(rows), _)) => rows,
        other => panic!("{text}: {other:?}"),
    }
}

fn note(name: &str, text: &str) -> String {
    read(name, text.as_bytes(), "").unwrap().1.unwrap_or_default()
}

fn refusal(name: &str, text: &str) -> String {
    read(name, text.as_bytes(), "").unwrap_err().to_string()
}

#[test]
fn a_comma_parts_cells_only_in_a_table() {
    for name in ["a.txt", "a.csv"] {
        assert_eq!(
            items(name, "Help!\nHello, Goodbye\n10,000 Miles\nRain"),
            ["Help!", "Hello, Goodbye", "10,000 Miles", "Rain"]
        );
        assert_eq!(items(name, "56,7 x 8\n42,6 x 7"), ["56=7 x 8", "42=6 x 7"]);
        assert_eq!(items(name, "cat, gato\ndog, perro"), ["cat=gato", "dog=perro"]);
        assert_eq!(items(name, "cat,gato\ndog\ncow,vaca"), ["cat=gato", "dog", "cow=vaca"]);
        assert_eq!(
            items(name, "\"Paris, France\"\n\"Rome, Italy\""),
            ["Paris, France", "Rome, Italy"]
        );
        assert_eq!(items(name, "0,5;a half\n0,25;a quarter"), ["0,5=a half", "0,25=a quarter"]);
        assert_eq!(
            items(name, "cat,a pet; it purrs\ndog,a pet; it barks")[0],
            "cat=a pet; it purrs"
        );
        assert_eq!(items(name, "Hello, Goodbye\t1967\nHelp!"), ["Hello, Goodbye=1967", "Help!"]);
        assert_eq!(items(name, "cat\n56 | 7, times 8"), ["cat", "56=7, times 8"]);
    }
    assert_eq!(items("a.txt", "0,5\n1,25"), ["0,5", "1,25"]);
    assert_eq!(items("a.csv", "cat\ndog\ncow,vaca"), ["cat", "dog", "cow=vaca"]);
    assert!(note("a.txt", "Paris, France\nRome, Italy").contains("the card shows \"Paris\""));
    assert!(note("a.txt", "Paris, France\nRome").contains("taken whole"));
    assert!(
        refusal("a.csv", "56,7 x 8\n42,6 x 7, or 7 x 6\n9,3 x 3")
            .starts_with("Line 2 has more cells")
    );
}

#[test]
fn headings_say_which_column_is_which() {
    for text in [
        "Text,Clue\n56,7 x 8",
        "\u{FEFF}QUESTION;Answer\r\n7 x 8;56\r\n;\r\n",
        "Year 4\n\nNo.,Words,Level,Definition\n1,56,easy,7 x 8",
        "| Item | Clue |\n|---|---|\n| 56 | 7 x 8 |",
        "sep=;\nEnglish;Español\n56;7 x 8",
    ] {
        assert_eq!(items("a.csv", text), ["56=7 x 8"], "{text}");
        assert!(note("a.csv", text).contains("taken for headings"));
    }
    assert_eq!(items("a.csv", "Words\ncat"), ["cat"]);
    assert_eq!(items("a.txt", "word\ncat"), ["word", "cat"]);
    assert_eq!(items("a.csv", "word,a unit of speech\ncat,a pet").len(), 2);
    assert!(note("a.csv", "Word,Clue,Level\ncat,gato,1").contains("Left out: \"Level\""));
}

#[test]
fn a_table_names_pictures_and_sounds() {
    let song = ItemRow {
        line: Some(2),
        text: "Help!".into(),
        sound: Some("songs/help.mp3".into()),
        start: Some(75),
        length: Some(15),
        ..ItemRow::default()
    };
    let headed = "Title,Artist,Sound,Start,Length\nHelp!,The Beatles,songs/help.mp3,1:15,15";
    assert_eq!(rows("a.csv", headed), std::slice::from_ref(&song));
    assert_eq!(rows("a.csv", "\nHelp!,songs/help.mp3,75,15.0"), [song]);
    assert_eq!(rows("a.csv", "Picture\npolar_bear.JPG")[0].text, "polar bear");
    assert!(
        refusal("a.csv", "Song,Sound,Start\na,a.mp3,1.30")
            .starts_with("On line 2, \"1.30\" is not a time")
    );
    assert!(refusal("a.csv", "56,7 x 8\n#REF!,6 x 7").contains("Cell A2"));
}

#[test]
fn only_the_ends_of_a_list_may_be_blank_and_lines_keep_their_numbers() {
    let lines =
        |text| Vec::from_iter(rows("a.txt", text).into_iter().map(|row| (row.line, row.text)));
    assert_eq!(
        lines("\n \ncat\n\ndog\n\n\t\n"),
        [(Some(3), "cat".into()), (Some(4), String::new()), (Some(5), "dog".into())]
    );
    assert_eq!(items("a.txt", "\"Weird Al\n12\"\n,"), ["\"Weird Al", "12\"", ","]);
    for pasted in
        ["1. cat\n2. dog", "1.\tcat\n2.\tdog", "•\tcat\n•\tdog", "```txt\n- cat\n- dog\n```\n"]
    {
        assert_eq!(items("a.txt", pasted), ["cat", "dog"], "{pasted}");
    }
    assert_eq!(items("a.txt", "1. cat\n3. dog"), ["1. cat", "3. dog"]);
    assert_eq!(items("a.csv", ",7 x 8\n42,6 x 7"), ["=7 x 8", "42=6 x 7"]);
}

#[test]
fn a_huge_list_is_cut_just_past_the_limit() {
    for text in ["cat\n".repeat(100_000), format!("cat,a\n{}dog,b", ",\n".repeat(5000))] {
        assert!((1001..1020).contains(&rows("a.csv", &text).len()));
    }
}

#[test]
fn files_in_inner_folders_stay_apart() {
    let names = ["Z/b/cat.jpg", "Z/a/.DS_Store", "Z/a/cat.jpg", "Z/a/10.jpg", "Z/b/9.jpg"];
    let pictures = of_names(names.map(str::to_owned)).into_iter().filter_map(|row| row.picture);
    assert_eq!(Vec::from_iter(pictures), ["Z/b/9.jpg", "Z/a/10.jpg", "Z/a/cat.jpg", "Z/b/cat.jpg"]);
}

#[test]
fn a_folder_names_its_items() {
    let names = [
        "sea-lion.png",
        ".DS_Store",
        "Thumbs.db",
        "10.jpg",
        "9.jpg",
        "T-rex toy.png",
        "02 - Cow.mp3",
        "cow.svg",
    ];
    let rows = of_names(names.map(str::to_owned));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row.text)),
        ["Cow", "9", "10", "sea lion", "T-rex toy"]
    );
    assert_eq!(
        (rows[0].picture.as_deref(), rows[0].sound.as_deref()),
        (Some("cow.svg"), Some("02 - Cow.mp3"))
    );
}

#[test]
fn items_come_back_from_their_typed_list() {
    let awkward: [&[(&str, Option<&str>)]; 6] = [
        &[("Paris, France", None), ("Rome, Italy", None)],
        &[("word", Some("meaning")), ("cat", None)],
        &[("|x|", Some("say \"mod x\"")), ("\"Heroes\"", None)],
        &[("1. e4", None), ("2. d4", None)],
        &[("cat.png", Some("a file")), ("dog.png", Some("another"))],
        &[("'42", None), ("#N/A", None)],
    ];
    for pairs in awkward {
        let item = |&(text, clue): &(&str, Option<&str>)| Item {
            text: text.into(),
            clue: clue.map(Into::into),
            ..Item::default()
        };
        let list = Vec::from_iter(pairs.iter().map(item));
        assert_eq!(Vec::from_iter(rows("", &typed(&list)).iter().map(ItemRow::wording)), list);
    }
}
