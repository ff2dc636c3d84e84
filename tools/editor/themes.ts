/** The editor's four default themes, with the classes that they give the workbench and a webview's body. */
export const THEMES = {
  light: { name: 'Light Modern', workbenchClass: 'vs', webviewClasses: ['vscode-light'] },
  dark: { name: 'Dark Modern', workbenchClass: 'vs-dark', webviewClasses: ['vscode-dark'] },
  highContrast: { name: 'Default High Contrast', workbenchClass: 'hc-black', webviewClasses: ['vscode-high-contrast'] },
  highContrastLight: {
    name: 'Default High Contrast Light',
    workbenchClass: 'hc-light',
    webviewClasses: ['vscode-high-contrast-light', 'vscode-high-contrast'],
  },
};

export type Theme = keyof typeof THEMES;
