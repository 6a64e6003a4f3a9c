//! A connection to an MQTT broker, by way of `public/js/broker.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/broker.js")]
extern "C" {
    #[wasm_bindgen(js_name = Broker)]
    type Client;

    #[wasm_bindgen(constructor, js_class = Broker)]
    fn new(
        address: &str,
        topic: &str,
        largest: usize,
        on_message: &JsValue,
        on_change: &JsValue,
    ) -> Client;
    #[wasm_bindgen(method, js_class = Broker)]
    fn open(client: &Client) -> Promise;
    #[wasm_bindgen(method, js_class = Broker)]
    fn publish(client: &Client, bytes: &[u8]);
    #[wasm_bindgen(method, js_class = Broker)]
    fn close(client: &Client, is_dead: bool);
}

/// A subscription to one topic. Dropping it disconnects.
pub struct Broker(Client);

impl Broker {
    /// `on_change` learns whether it is connected. No message of more than `largest` bytes is passed on.
    pub fn connect(
        address: &str,
        topic: &str,
        largest: usize,
        on_message: impl Fn(Vec<u8>) + 'static,
        on_change: impl Fn(bool) + 'static,
    ) -> Self {
        let on_message = Closure::<dyn Fn(Vec<u8>)>::new(on_message).into_js_value();
        let on_change = Closure::<dyn Fn(bool)>::new(on_change).into_js_value();
        let broker = Self(Client::new(address, topic, largest, &on_message, &on_change));
        broker.reconnect();
        broker
    }

    /// Gives up the connection for a new one.
    pub fn reconnect(&self) {
        _ = self.0.open();
    }

    /// It is dropped unless there is a connection now.
    pub fn publish(&self, bytes: &[u8]) {
        self.0.publish(bytes);
    }
}

impl Drop for Broker {
    fn drop(&mut self) {
        self.0.close(false);
    }
}
