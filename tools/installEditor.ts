// Fetches code-server if it is missing. CI does this while it waits for the browser.
import { findCodeServer } from './editor/findCodeServer';
import { runScript } from './editor/runScript';

runScript(async () => void findCodeServer());
