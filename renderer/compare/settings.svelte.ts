/** Outlasts the view, which is built afresh at each visit. */
export const compareSettings = $state<{ other: string | null; openIsFirst: boolean }>({
  other: null,
  openIsFirst: false,
});
