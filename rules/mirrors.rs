//! Lines of sight.
