// A link's secret is shown once. Those for cards wait in this tab, between the desk and the page that prints them.
const STORAGE = "pindeck.cards";

export interface Card {
  name: string;
  team: string | null;
  secret: string;
}

export const putCardsBy = (cards: Card[]): void => sessionStorage.setItem(STORAGE, JSON.stringify(cards));

export const cardsPutBy = (): Card[] => JSON.parse(sessionStorage.getItem(STORAGE) ?? "[]");
