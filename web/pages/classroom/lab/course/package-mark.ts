// The tag that marks a page as part of the course package. On the lab's page it also lists the exercises that do not count.

export const MARK_NAME = 'name="course-package"';

export const skippedInPackage = (): string[] =>
  document.querySelector<HTMLElement>(`meta[${MARK_NAME}]`)?.dataset.skipped?.split(" ") ?? [];

export const withSkipped = (page: string, skipped: string[]): string =>
  page.replace(MARK_NAME, `${MARK_NAME} data-skipped="${skipped.join(" ")}"`);
