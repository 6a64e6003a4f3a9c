// A connection to an MQTT broker. The client is downloaded when a shared game first needs it.

const RETRY_MILLISECONDS = 1000;

let failures = 0;

/** @returns {Promise<typeof import("mqtt") | undefined>} */
async function loadClient() {
  // A browser remembers that an import failed, so another try needs another address.
  const address = `./mqtt.js${failures ? `?${failures}` : ""}`;
  return import(address).then(
    (module) => module.default,
    () => void failures++,
  );
}

export class Broker {
  /** @type {import("mqtt").MqttClient | undefined} */
  client;
  /** Rises with each `open` and `close`, so that an `open` that was overtaken stops. */
  turn = 0;

  /**
   * @param {string} address
   * @param {string} topic
   * @param {number} largest the bytes of the largest message that is passed on
   * @param {(bytes: Uint8Array) => void} onMessage
   * @param {(isConnected: boolean) => void} onChange
   */
  constructor(address, topic, largest, onMessage, onChange) {
    this.address = address;
    this.topic = topic;
    this.largest = largest;
    this.onMessage = onMessage;
    this.onChange = onChange;
  }

  /** Connects anew, in place of a connection that may be dead. It then reconnects by itself. */
  async open() {
    this.close(true);
    const turn = this.turn;
    const mqtt = await loadClient();
    if (!mqtt || turn !== this.turn) return;
    const client = mqtt.connect(this.address, {
      reconnectPeriod: RETRY_MILLISECONDS,
      reconnectOnConnackError: true,
      // A tap that is not sent at once must never be sent.
      queueQoSZero: false,
      resubscribe: false,
      // Its other timers run in a worker made from a blob, which the page's policy refuses.
      timerVariant: "native",
    });
    this.client = client;
    const isCurrent = () => this.client === client;
    client.on("connect", () =>
      client.subscribe(this.topic, (error) => !error && isCurrent() && this.onChange(true)),
    );
    client.on("message", (_, bytes) => isCurrent() && bytes.length <= this.largest && this.onMessage(bytes));
    client.on("close", () => isCurrent() && this.onChange(false));
    // Every error ends in a close.
    client.on("error", () => {});
  }

  /** @param {Uint8Array} bytes a view of the wasm's memory, which lasts only for this call */
  publish(bytes) {
    if (this.client?.connected) this.client.publish(this.topic, /** @type {Buffer} */ (bytes.slice()));
  }

  /** @param {boolean} isDead whether there is no use in sending what is left */
  close(isDead) {
    this.turn++;
    this.client?.end(isDead || !this.client.connected);
    this.client = undefined;
  }
}
