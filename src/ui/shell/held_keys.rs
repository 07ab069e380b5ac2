//! A key that is held down repeats only typing, moving a cursor, undo and redo. A held Enter would otherwise press one
//! button after another, through a hand-over and into the next player's cards.

use egui::{Event, Key};

#[derive(Default)]
pub struct HeldKeys {
    /// Ctrl+X and Ctrl+V come as events that do not say whether they repeat.
    clipboard_key_is_down: bool,
}

impl HeldKeys {
    /// Takes the other repeats out of this frame's input, before anything sees them.
    pub fn drop_repeats(&mut self, ctx: &egui::Context) {
        let is_typing = ctx.text_edit_focused();
        ctx.input_mut(|input| {
            let command = input.modifiers.command;
            self.clipboard_key_is_down &= command;
            input.events.retain(|event| match *event {
                Event::Key { pressed: false, .. } => {
                    self.clipboard_key_is_down = false;
                    true
                }
                Event::Key { key, repeat: true, modifiers, .. } => match key {
                    Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight | Key::Tab => true,
                    Key::Z | Key::Y if modifiers.command => true,
                    Key::Backspace | Key::Delete | Key::Home | Key::End => is_typing,
                    // Letters are typed by events of another kind.
                    _ => false,
                },
                Event::Cut | Event::Paste(_) if !is_typing => {
                    !std::mem::replace(&mut self.clipboard_key_is_down, command)
                }
                _ => true,
            });
        });
    }
}
