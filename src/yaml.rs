//! The one YAML loader.
