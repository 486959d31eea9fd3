/** A small grading worksheet of Moodle's, in which the students are participants 1, 2 and so on. */
export const worksheetOf = (names) =>
  [
    "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)",
    ...names.map((name, i) => `Participant ${i + 1},${name},Submitted,,100.00,Yes,-`),
  ].join("\n");
