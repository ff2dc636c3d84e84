/** The editor's four default themes, with the classes that each gives a webview's body. */
export const THEMES = {
  light: ['vscode-light'],
  dark: ['vscode-dark'],
  highContrast: ['vscode-high-contrast'],
  highContrastLight: ['vscode-high-contrast-light', 'vscode-high-contrast'],
};

export type Theme = keyof typeof THEMES;
