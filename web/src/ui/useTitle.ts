import { useEffect } from "preact/hooks";
import usualIcon from "../art/icons/icon.svg";
import wantedIcon from "../art/icons/icon-wanted.svg";

const icon = document.querySelector("link[rel=icon]");

function nameTab(title?: string, wanted = false) {
  document.title = [wanted && "● Your turn", title, "Grapeshot"].filter(Boolean).join(" · ");
  icon?.setAttribute("href", wanted ? wantedIcon : usualIcon);
}

/** Names the tab while the page is shown. While the player is `wanted`, its title and its icon say so. */
export function useTitle(title?: string, wanted = false) {
  useEffect(() => {
    nameTab(title, wanted);
    return () => nameTab();
  }, [title, wanted]);
}
