export { type Bookmark, formatBookmark, parseBookmark } from './bookmark';
export { STUDIES_FOLDER, StudyFiles } from './studyFiles';
