// What must work without the wasm: the crash screen and the offline worker.

import { watchForCrashes } from "./crash.js";
import { keepOffline } from "./offline.js";

watchForCrashes();
keepOffline();
