/** Lets the reader leave the system's light or dark scheme. Figures inherit the page's. */
export function startThemeButton(): void {
  const button = document.getElementById("theme") as HTMLButtonElement;
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = (): boolean => (style.colorScheme ? style.colorScheme === "dark" : system.matches);
  const label = (): void => {
    button.textContent = isDark() ? "Light" : "Dark";
    button.ariaLabel = `${button.textContent} theme`;
  };
  button.addEventListener("click", () => {
    style.colorScheme = isDark() ? "light" : "dark";
    label();
  });
  system.addEventListener("change", label);
  label();
  button.hidden = false;
}
