//! Components and browser services that both bundles use.
