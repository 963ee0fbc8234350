import { useEffect } from "preact/hooks";
import usualIcon from "../art/icons/icon.svg";
import wantedIcon from "../art/icons/icon-wanted.svg";

const icon = document.querySelector("link[rel=icon]");

/** Names the tab. While the player is `wanted`, its title and its icon say so. */
export function useTitle(title?: string, wanted = false) {
  useEffect(() => {
    document.title = [wanted && "● Your turn", title, "Grapeshot"].filter(Boolean).join(" · ");
    icon?.setAttribute("href", wanted ? wantedIcon : usualIcon);
  }, [title, wanted]);
}
