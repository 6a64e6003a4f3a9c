// What must work without the wasm: the language, the crash screen and the offline worker.

import "./language.js";
import { watchForCrashes } from "./crash.js";
import { keepOffline } from "./offline.js";

watchForCrashes();
keepOffline();
