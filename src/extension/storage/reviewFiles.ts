import { dequal } from 'dequal';
import { type ReviewDocument, mergeReviews, restoreReview } from '../model/review';
import { FileSeries } from './fileSeries';
import { loadReview, saveReview } from './formats/savedReview';
import type { StorePorts } from './ports';

/** The reviews that have notes or branches. */
export class ReviewFiles extends FileSeries<ReviewDocument> {
  constructor(ports: StorePorts) {
    super(ports, {
      folder: 'studies',
      separator: '.',
      kind: 'review',
      load: loadReview,
      save: saveReview,
      merge: mergeReviews,
    });
  }

  async open(id: string): Promise<ReviewDocument | undefined> {
    await this.settled();
    return (await this.read(id))[0];
  }

  async all(): Promise<ReviewDocument[]> {
    await this.settled();
    return this.read();
  }

  /** Adds a backup's copy to `own`, the review of the same id here. True if that changed anything. */
  async restore(backup: ReviewDocument, own: ReviewDocument | undefined): Promise<boolean> {
    const merged = own ? restoreReview(own, backup) : backup;
    if (own && dequal(saveReview(merged), saveReview(own))) return false;
    await this.add(merged);
    return true;
  }
}
