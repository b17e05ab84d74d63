//! The preview of an import. The page has the file read between the two steps.

use files::import::Choices;
use files::reader::Form;
use reply::{Code, Refusal};
use words::say;

use super::outcome::Need;
use super::{Engine, host};
use crate::command::{Command, ImportAsk, Press};
use crate::players::importing::plan_import;
use crate::views::{self, ImportView};

impl Engine {
    pub(super) fn import_need(&self, press: &Press) -> Result<Need, Refusal> {
        let ask = self.import_ask(press)?;
        let choices = Choices { memory: self.surroundings.import_memory(), ..ask.choices };
        let variant = self.console.recorded.hall().state().variant();
        Ok(Need::reading(&ask.file.value, &Form::List(variant, choices)))
    }

    pub(super) fn import_preview(
        &self,
        press: &Press,
        read: Option<&str>,
    ) -> Result<ImportView, Refusal> {
        let (recorded, reading) = (&self.console.recorded, host::reading(read)?);
        let plan = plan_import(recorded, reading, None, &self.import_ask(press)?, &mut self.rng())?;
        Ok(views::import(recorded.hall().state().variant(), plan))
    }

    fn import_ask(&self, press: &Press) -> Result<ImportAsk, Refusal> {
        match self.parse(press)? {
            Command::Import(ask) => Ok(ask),
            _ => Err(Refusal::new(Code::Syntax, say!("press-imports-nothing"))),
        }
    }
}
