//! The replay's language, colours and symbols.

use ratatui::style::Style;
use ratatui::text::Line;

use crate::text::{Ink, Lang};

#[derive(Clone, Copy)]
pub struct Look {
    pub lang: Lang,
    pub ascii: bool,
    pub colour: bool,
}

impl Look {
    pub fn pick(self, fancy: &'static str, plain: &'static str) -> &'static str {
        if self.ascii { plain } else { fancy }
    }

    pub fn style(self, ink: Ink) -> Style {
        let style = Style::new();
        match ink {
            _ if !self.colour => style,
            Ink::Plain => style,
            Ink::Strong => style.bold(),
            Ink::Faint => style.dim(),
            Ink::Apple => style.yellow(),
            Ink::Snake => style.green(),
            Ink::Good => style.green().bold(),
            Ink::Warning => style.yellow().bold(),
            Ink::Bad => style.red().bold(),
        }
    }

    pub fn line(self, text: String, ink: Ink) -> Line<'static> {
        Line::styled(text, self.style(ink))
    }
}
