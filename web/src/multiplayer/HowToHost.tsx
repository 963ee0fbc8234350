/** Stands where the links for other devices would be, when there is no server to make them. */
export const HowToHost = () => (
  <p class="quiet">
    For a club night with a phone each, install the Grapeshot program on a Debian Linux computer and run{" "}
    <code>grapeshot serve --lan</code>.
  </p>
);
