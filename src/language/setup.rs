//! What a user adds to the built-in phrasebooks and scenes.

/// A phrasebook or scene file, already read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// Its path, which messages show and its `include`s start from.
    pub name: String,
    /// Its YAML.
    pub text: String,
}

/// The Parlor in another game's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The names of two to eight boxes, left to right.
    pub boxes: Vec<String>,
    /// What a box is called.
    pub container: String,
    /// What one of them holds.
    pub prize: String,
}

/// From a path to the file's text, or to why it cannot be read.
pub(crate) type ReadFile = fn(&str) -> Result<String, String>;

/// What an [`Engine`](crate::Engine) adds to the built-in phrasebooks and scenes.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The user's phrasebooks and scene files, in order. One with `house_rules`, `layout`, `prizes`, `hidden` or
    /// `traits` at its top is taken for a project's settings, and only those are read from it.
    pub phrasebooks: Vec<SourceFile>,
    /// The scene for stories that name none: a scene's name, or the `name` of a file in `phrasebooks`.
    pub scene: Option<String>,
    /// Readings other than the defaults, as names and values.
    pub readings: Vec<(String, String)>,
    /// The words that replace the Parlor's own.
    pub theme: Option<Theme>,
    /// Fetches the text of an included file by its path. Without it, only built-in files can be included.
    pub read_file: Option<ReadFile>,
}
