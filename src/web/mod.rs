//! What the web page calls.
