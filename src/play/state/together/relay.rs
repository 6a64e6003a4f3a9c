//! Which broker a shared game uses: the site's own, or one that the player has entered.

use engine::json::{self, ValueExt};
use gloo_net::http::Request;
use live::limits::LONGEST_RELAY;
use serde::Deserialize;
use web_sys::{RequestCache, Url};
use words::{Problem, t};

use crate::ui::browser::{address, storage};

const ENTERED: &str = "relay";

/// The optional `config.json` beside the page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiteConfig {
    #[serde(default)]
    pub relay: String,
    /// Where other devices find the site, if this one has opened it on loopback.
    #[serde(default)]
    pub site: String,
}

impl SiteConfig {
    /// It is empty if the site has none, or cannot be reached.
    ///
    /// # Errors
    /// What is wrong with the file.
    pub async fn fetch() -> Result<Self, String> {
        let response = Request::get("config.json").cache(RequestCache::NoCache).send().await;
        let Some(response) = response.ok().filter(|response| response.ok()) else {
            return Ok(Self::default());
        };
        let mut config = Self::read(&response.text().await.unwrap_or_default())?;
        if !config.relay.is_empty() {
            config.relay =
                checked(&config.relay).map_err(|why| t!("together-bad-config", why = why))?;
        }
        Ok(config)
    }

    fn read(text: &str) -> Result<Self, String> {
        // Some hosts answer with a page for any file that they lack.
        if text.trim().is_empty() || text.trim_start().starts_with('<') {
            return Ok(Self::default());
        }
        let config = json::parse(text).and_then(|value| value.read());
        config.map_err(|fault| t!("together-bad-config", why = Problem::from(fault).to_string()))
    }

    /// The app's address as a link to it should give it.
    pub fn link_base(&self) -> String {
        if address::is_local() && !self.site.is_empty() {
            self.site.clone()
        } else {
            address::base()
        }
    }
}

/// The address that the player last entered.
pub fn entered() -> Option<String> {
    storage::recall(ENTERED)
}

pub fn remember(relay: &str) {
    storage::remember(ENTERED, relay);
}

/// A broker's address as the browser reads it.
///
/// # Errors
/// Why this page cannot connect to it.
pub fn checked(typed: &str) -> Result<String, String> {
    let url = Url::new(&with_scheme(typed)?).map_err(|_| t!("together-relay-unreadable"))?;
    url.set_hash("");
    if url.protocol() == "ws:"
        && address::base().starts_with("https:")
        && !address::is_loopback(&url.hostname())
    {
        return Err(t!("together-relay-insecure"));
    }
    // The client decodes these, and throws if it cannot.
    let login = js_sys::decode_uri_component(&(url.username() + ":" + &url.password()));
    match url.href() {
        _ if login.is_err() || url.hostname().contains('%') => Err(t!("together-relay-unreadable")),
        href if href.len() > LONGEST_RELAY => Err(t!("together-relay-long", most = LONGEST_RELAY)),
        href => Ok(href),
    }
}

/// The broker's host and port, without any login, which could pass for a host.
pub fn name(relay: &str) -> String {
    Url::new(relay).map(|url| url.host()).unwrap_or_default()
}

/// Brokers give their addresses in several ways.
fn with_scheme(typed: &str) -> Result<String, String> {
    let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("wss", typed.trim()));
    match scheme.to_ascii_lowercase().as_str() {
        _ if rest.is_empty() || rest.contains(char::is_whitespace) => {
            Err(t!("together-relay-unreadable"))
        }
        "wss" | "https" => Ok(format!("wss://{rest}")),
        "ws" | "http" => Ok(format!("ws://{rest}")),
        _ => Err(t!("together-relay-not-websocket")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_be_typed_as_brokers_give_it() {
        for typed in [
            " broker.example:8884/mqtt ",
            "WSS://broker.example:8884/mqtt",
            "https://broker.example:8884/mqtt",
        ] {
            assert_eq!(with_scheme(typed).unwrap(), "wss://broker.example:8884/mqtt");
        }
        assert!(with_scheme("mqtt://broker.example").unwrap_err().contains("WebSocket"));
        assert!(with_scheme("").is_err() && with_scheme("my broker").is_err());
    }

    #[test]
    fn a_config_is_read_as_people_save_it_and_a_fault_is_named() {
        let config =
            SiteConfig::read("\u{feff}// Ours\r\n{ \"relay\": \"wss://broker.example\", }\r\n");
        assert_eq!(config.unwrap().relay, "wss://broker.example");
        assert_eq!(SiteConfig::read("<!doctype html>"), Ok(SiteConfig::default()));
        assert!(SiteConfig::read(r#"{ "realy": "wss://a" }"#).unwrap_err().contains("relay"));
        assert!(SiteConfig::read("{ \"relay\": ").unwrap_err().contains("config.json"));
    }
}
