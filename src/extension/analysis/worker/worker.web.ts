import type { Request } from '../messages';
import { serve } from './serve';

// Nested timers are held to 4 ms each; a message to oneself is not.
const { port1, port2 } = new MessageChannel();
const receive = serve(
  (reply) => self.postMessage(reply),
  (call) => {
    port1.onmessage = call;
    port2.postMessage(null);
  },
);
self.onmessage = ({ data }: MessageEvent<Request>) => receive(data);
