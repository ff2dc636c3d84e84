/** The snapshot's `mode` during the demo. */
export interface DemoView {
  readonly kind: 'demo';
  readonly stopped: boolean;
}
