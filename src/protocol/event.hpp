#pragma once

#include <variant>

#include "base/value.hpp"
#include "protocol/scene.hpp"

namespace grapeshot {

struct SlideCue {
  FigureId figure;
  Points path;
};
GRAPESHOT_FIELDS(SlideCue, figure, path)

struct ShotCue {
  Point from, to;
  bool thrown = false;
  bool hit = false;
  bool heavy = false;  ///< From a cannon.
};
GRAPESHOT_FIELDS(ShotCue, from, to, thrown, hit, heavy)

struct BurstCue {
  Point at;
  Length radius;
};
GRAPESHOT_FIELDS(BurstCue, at, radius)

struct ClashCue {
  FigureIds figures;
};
GRAPESHOT_FIELDS(ClashCue, figures)

/// The figure drops, or if it is not hurt just leaves the table.
struct ExitCue {
  FigureId figure;
  bool hurt = true;
};
GRAPESHOT_FIELDS(ExitCue, figure, hurt)

struct DiceCue {
  std::optional<SideId> side;
  Faces faces;
  std::optional<int> needs;  ///< Faces of this or more succeed.
  std::optional<int> sides;  ///< Of each die. Six, if not given.
};
GRAPESHOT_FIELDS(DiceCue, side, faces, needs, sides)

struct CardCue {
  CardFace card;
};
GRAPESHOT_FIELDS(CardCue, card)

/// Shows the event's text prominently, as for a chit, a speech or a test of nerve.
struct BannerCue {};
GRAPESHOT_FIELDS(BannerCue)

/// A vessel goes through these poses, with all that is aboard.
struct SailCue {
  VesselId vessel;
  std::vector<Pose> course;
};
GRAPESHOT_FIELDS(SailCue, vessel, course)

struct SinkCue {
  VesselId vessel;
};
GRAPESHOT_FIELDS(SinkCue, vessel)

/// The turn passes to this side. It is `sudden` if the other side lost the turn by bad luck.
struct TurnCue {
  SideId side;
  bool sudden = false;
};
GRAPESHOT_FIELDS(TurnCue, side, sudden)

/// How to show an event. An event's cues play together.
using Cue = std::variant<SlideCue, ShotCue, BurstCue, ClashCue, ExitCue, DiceCue, CardCue, BannerCue, SailCue, SinkCue,
                         TurnCue>;
using Cues = std::vector<Cue>;

/// Something that happened: one line of the log.
struct Event {
  static constexpr std::array required{"kind", "clause", "text"};

  std::string kind;
  std::string clause;
  std::optional<SideId> side;  ///< The side that did it, or that it happened to.
  JsonText facts;              ///< The fields of the game's own event.
  std::string text;
  Cues cues;
  std::optional<SideId> only_for;  ///< If set, the event is a secret of this seat.
  FigureIds figures;               ///< Those that its text names.
  std::vector<GroupId> groups;
};
GRAPESHOT_FIELDS(Event, kind, clause, side, facts, text, cues, only_for, figures, groups)

}  // namespace grapeshot
