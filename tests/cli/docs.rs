//! Runs each `$ baem` line in the manual's `console` blocks, and compares what follows it.
//! With `BLESS=1` the manual is rewritten instead.

use crate::support::*;

fn pages() -> Vec<String> {
    let folder = |name: &'static str| {
        in_repository(name)
            .read_dir()
            .unwrap()
            .map(move |entry| format!("{name}/{}", entry.unwrap().file_name().display()))
    };
    let pages = folder("docs")
        .chain(folder("docs/ko"))
        .chain(["README.md", "README.ko.md"].map(str::to_owned));
    pages.filter(|page| page.ends_with(".md")).collect()
}

fn desk_with_examples() -> Desk {
    let desk = Desk::new();
    for example in in_repository("examples").read_dir().unwrap().map(Result::unwrap) {
        desk.write(
            &format!("examples/{}", example.file_name().display()),
            std::fs::read(example.path()).unwrap(),
        );
    }
    desk.write("docs/ko/.keep", "");
    desk
}

#[test]
fn the_examples_show_real_output() {
    let (desk, mut count) = (desk_with_examples(), 0);
    for page in pages() {
        let (text, language) = (text_of(&page), if page.contains("ko") { "ko" } else { "en" });
        let mut real = text.clone();
        for block in text.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next())
        {
            if block.contains(".py") && !has(PYTHON_COMMAND) {
                continue;
            }
            let replayed: String = block
                .lines()
                .filter_map(|line| line.strip_prefix("$ baem"))
                .map(|line| {
                    let ran = desk.run(&format!("--lang {language} {line}"), "");
                    count += 1;
                    format!("$ baem{line}\n{}{}", ran.out, ran.err)
                })
                .collect();
            real = real
                .replace(&format!("```console\n{block}```"), &format!("```console\n{replayed}```"));
        }
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(in_repository(&page), &real).unwrap();
        } else {
            assert_eq!(text, real, "{page} is out of date; BLESS=1 rewrites it");
        }
    }
    assert!(count > 10);
}

#[test]
fn the_readmes_pictures_are_what_their_commands_make() {
    let desk = desk_with_examples();
    for text in ["README.md", "README.ko.md"].map(text_of) {
        let command = text
            .split('`')
            .find_map(|code| code.strip_prefix("baem ").filter(|code| code.contains("-o docs/")))
            .unwrap();
        let picture = command.split_whitespace().last().unwrap();
        desk.run(command, "").says(0, "");
        let frames = |path| {
            let decoder =
                gif::DecodeOptions::new().read_info(std::fs::File::open(path).unwrap()).unwrap();
            // Not the pixels, whose smoothing may differ between processors.
            (
                decoder.width(),
                decoder.height(),
                decoder.into_iter().map(|frame| frame.unwrap().delay).collect::<Vec<_>>(),
            )
        };
        assert_eq!(frames(desk.path(picture)), frames(in_repository(picture)));
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        for link in
            text_of(&page).split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next())
        {
            assert!(
                link.starts_with("http") || in_repository(&page).with_file_name(link).exists(),
                "{page}: {link}"
            );
        }
    }
}
