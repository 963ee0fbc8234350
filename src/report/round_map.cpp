#include "report/round_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/documents.hpp"
#include "base/embedded.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "markup/html.hpp"
#include "markup/svg_map.hpp"
#include "report/narrator.hpp"

namespace grapeshot::report {
namespace {

// So many lines of lettering fit across and down a map.
constexpr double lines_across = 44;
constexpr double lines_down = 36;
constexpr double line_of_the_key = 1.7;
constexpr std::size_t most_arrows = 24;

/// Figures of one group that went much the same way, or fired along much the same line.
struct Bundle {
  Move first;
  Points from, to;
};

std::vector<Bundle> bundles_of(const std::vector<Move>& moves, Length near) {
  std::vector<Bundle> bundles;
  for (const Move& move : moves) {
    auto bundle = std::ranges::find_if(bundles, [&](const Bundle& other) {
      return other.first.side == move.side && other.first.group == move.group &&
             distance(other.first.from, move.from) <= near && distance(other.first.to, move.to) <= near;
    });
    if (bundle == bundles.end()) bundle = bundles.insert(bundle, {move});
    bundle->from.push_back(move.from);
    bundle->to.push_back(move.to);
  }
  return bundles;
}

std::string svg_at(Point at, double scale) {
  return fmt::format(R"svg(transform="translate({} {}) scale({:.2f})")svg", at.x.stored(), at.y.stored(), scale);
}

std::string svg_posed(const Pose& pose) {
  return fmt::format(R"svg(transform="translate({} {}) rotate({})")svg", pose.at.x.stored(), pose.at.y.stored(),
                     pose.heading);
}

class RoundMap {
 public:
  RoundMap(const Chronicle& chronicle, const Round& round)
      : chronicle_{chronicle},
        round_{round},
        board_{chronicle.board},
        width_{round.table.width.stored()},
        depth_{round.table.depth.stored()},
        size_{std::max(width_ / lines_across, depth_ / lines_down)} {
    board_.table = round.table;
  }

  std::string draw() const {
    const double head = 2.4 * size_;
    const double foot = ((line_of_the_key * static_cast<double>(key_rows())) + 0.8) * size_;
    std::string table = svg_terrain(board_);
    if (!chronicle_.real_table) {
      table += sites() + earlier_losses() + arrows() + vessels() + fire() + losses() + figures() + clashes();
    }
    return fmt::format(
        R"(<svg class="map" viewBox="0 {0:.2f} {1} {2:.2f}" role="img" aria-label="Map: {3}">{4})"
        R"(<rect class="margin" y="{0:.2f}" width="{1}" height="{2:.2f}"/><svg width="{1}" height="{5}">{6}{7}</svg>)"
        R"({8}{9}</svg>)",
        -head, width_, head + depth_ + foot, html_text(round_title(board_, round_)), tokens(), depth_, table, names(),
        heading(), key());
  }

 private:
  Length lines(double count) const { return Length::from_thou(std::llround(count * size_ * Length::per_inch)); }
  std::string_view colour(std::optional<SideId> side) const { return colour_class(board_, side); }
  std::size_t key_columns() const { return width_ < 30 * size_ ? 1 : 2; }
  std::size_t key_rows() const { return (board_.sides.size() + key_columns() - 1) / key_columns(); }
  /// On a large table, bases are drawn larger than life.
  double radius_of(const FigureLook& figure) const { return std::max(figure.radius.stored(), 0.4 * size_); }

  std::string tokens() const {
    std::string shapes;
    for (const SideId side : ids_below<SideId>(board_.sides.size() + board_.others.size())) {
      shapes += fmt::format(R"(<g id="token-{}-{}">{}</g>)", round_.number, side.index(), svg_token(chronicle_, side));
    }
    return "<defs>" + shapes + "</defs>";
  }

  std::string token(SideId side, Point at, double radius) const {
    return fmt::format(R"(<use href="#token-{}-{}" {}/>)", round_.number, side.index(), svg_at(at, radius));
  }

  std::string heading() const {
    const bool has_marks = round_.number > 0 && width_ > 33 * size_;
    return fmt::format(R"(<text class="map-title" x="{0:.2f}" y="{1:.2f}" font-size="{2:.2f}">{3}</text>)"
                       R"(<text class="map-note" x="{4:.2f}" y="{1:.2f}" font-size="{5:.2f}">{6}</text>)",
                       0.6 * size_, -0.7 * size_, 1.5 * size_, html_text(round_title(board_, round_)),
                       width_ - (0.6 * size_), 0.9 * size_,
                       has_marks ? "arrows: moves · dots: fire · stars: melee · crosses: losses" : "");
  }

  std::string tally_of(SideId side) const {
    if (round_.number == 0 || side.index() >= round_.scene.scores.size()) return "";
    const Score& score = round_.scene.scores[side.index()];
    const auto lost =
        std::ranges::count(round_.fallen, side, [](const Casualty& casualty) { return casualty.figure.side; });
    std::vector<std::string> parts;
    if (!score.secret) parts.push_back(counted(score.points, "point"));
    if (lost > 0) parts.push_back(fmt::format("{} fell", lost));
    return parts.empty() ? "" : ": " + parts.front() + (parts.size() > 1 ? ", " + parts.back() : "");
  }

  std::string key() const {
    std::string entries;
    for (const SideId side : ids_below<SideId>(board_.sides.size())) {
      const std::size_t row = side.index() / key_columns();
      const Point at{lines(1.2) + (board_.table.width * static_cast<std::int64_t>(side.index() % key_columns()) / 2),
                     board_.table.depth + lines(1.25 + (line_of_the_key * static_cast<double>(row)))};
      entries += token(side, at, 0.6 * size_);
      entries +=
          fmt::format(R"(<text x="{:.2f}" y="{:.2f}">{}</text>)", at.x.stored() + size_, at.y.stored() + (0.36 * size_),
                      html_text(capitalised(board_.sides[side.index()].name) + tally_of(side)));
    }
    return fmt::format(R"(<g class="map-key" font-size="{:.2f}">{}</g>)", 1.05 * size_, entries);
  }

  std::string sites() const {
    std::string shapes;
    for (const SiteLook& site : round_.scene.sites) {
      if (site.outline.empty()) continue;
      shapes += fmt::format(R"(<polygon class="site-{}" points="{}"/>)", name_of(site.kind), svg_points(site.outline));
    }
    return shapes;
  }

  /// `course` ends at the tip.
  std::string arrow(std::optional<SideId> side, Points course, double thickness) const {
    const Point tip = course.back();
    const Length head = lines(0.5 + (2 * thickness));
    while (!course.empty() && distance(course.back(), tip) <= head) course.pop_back();
    if (course.empty()) return "";
    const Point neck = toward(tip, course.back(), head);
    const Point along = scaled(tip - neck, 3, 5);
    const Point across{-along.y, along.x};
    course.push_back(neck);
    return fmt::format(
        R"(<g class="arrow {0}"><polyline class="edge" points="{1}" stroke-width="{3:.2f}"/>)"
        R"(<polygon points="{2}" stroke-width="{5:.2f}"/><polyline points="{1}" stroke-width="{4:.2f}"/></g>)",
        colour(side), svg_points(course), svg_points({tip, neck + across, neck - across}), (thickness + 0.12) * size_,
        thickness * size_, 0.06 * size_);
  }

  std::string arrows() const {
    std::vector<Move> moves;
    moves.reserve(round_.moves.size());
    for (const auto& [figure, move] : round_.moves) moves.push_back(move);
    std::vector<Bundle> bundles = those(bundles_of(moves, lines(5)), [&](const Bundle& bundle) {
      return distance(middle(bundle.from), middle(bundle.to)) >= lines(2);
    });
    // In a great battle, stragglers' arrows would hide the main moves.
    std::ranges::stable_sort(bundles, std::greater{}, [](const Bundle& bundle) { return bundle.from.size(); });
    bundles.resize(std::min(bundles.size(), most_arrows));
    std::string shapes;
    for (const Bundle& bundle : bundles) {
      const Point from = middle(bundle.from);
      const Point to = middle(bundle.to);
      const double thickness = std::min(0.16 * std::sqrt(static_cast<double>(bundle.from.size())), 0.5);
      shapes += arrow(bundle.first.side, {from, toward(to, from, lines(0.5 + (1.5 * thickness)))}, thickness);
    }
    for (const auto& [id, voyage] : round_.voyages) {
      // The arrow ends at the stern, or the hull would hide it.
      Points course = voyage.course;
      const Point end = course.back();
      const Length stern = chronicle_.vessels.at(id).length / 2;
      while (!course.empty() && distance(course.back(), end) <= stern) course.pop_back();
      if (course.empty()) continue;
      course.push_back(toward(end, course.back(), stern));
      shapes += arrow(voyage.side, course, 0.45);
    }
    return shapes;
  }

  std::string vessels() const {
    std::string shapes;
    for (const WreckLook& wreck : round_.scene.wrecks) {
      shapes += fmt::format(R"(<ellipse class="wreck" rx="{}" ry="{}" {}/>)", wreck.length.stored() / 2,
                            wreck.beam.stored() / 2, svg_posed(wreck.pose));
    }
    for (const VesselLook& vessel : round_.scene.vessels) {
      shapes += fmt::format(R"(<g class="vessel {}" {}>)", colour(vessel.side), svg_posed(vessel.pose));
      if (vessel.shape != VesselShape::battery) {
        shapes += fmt::format(R"(<polygon points="{}"/>)", svg_points(vessel.outline));
      }
      for (const GunLook& gun : vessel.guns) {
        if (!gun.lost) shapes += fmt::format(R"(<path d="M-.3 0H.7" {}/>)", svg_posed({gun.at, gun.facing}));
      }
      shapes += "</g>";
    }
    return shapes;
  }

  std::string fire() const {
    std::string shapes;
    for (const Bundle& bundle : bundles_of(round_.shots, lines(6))) {
      shapes += fmt::format(R"(<polyline class="{}" points="{}"/>)", colour(bundle.first.side),
                            svg_points({middle(bundle.from), middle(bundle.to)}));
    }
    return fmt::format(R"(<g class="shots" stroke-width="{:.2f}" stroke-dasharray="0 {:.2f}">{}</g>)", 0.2 * size_,
                       0.42 * size_, shapes);
  }

  std::string cross(const Casualty& casualty) const {
    const FigureLook& figure = casualty.figure;
    return fmt::format(R"(<g class="loss {0}" {1}><path class="edge" d="{2}"/><path d="{2}"/></g>)",
                       colour(figure.side), svg_at(figure.at, radius_of(figure)), "M-.7-.7L.7.7M.7-.7L-.7.7");
  }

  std::string losses() const {
    std::string shapes;
    for (const Casualty& casualty : round_.fallen) shapes += cross(casualty);
    return shapes;
  }

  /// Those who fell aboard are left out, since their vessel has moved on.
  std::string earlier_losses() const {
    std::string shapes;
    for (const Round& earlier : std::span{chronicle_.rounds}.first(round_.number)) {
      for (const Casualty& casualty : earlier.fallen) shapes += casualty.figure.aboard ? "" : cross(casualty);
    }
    return R"(<g class="earlier">)" + shapes + "</g>";
  }

  std::string figures() const {
    std::string shapes;
    for (const FigureLook& figure : round_.scene.figures) {
      const auto is_it = [&](const Casualty& casualty) { return casualty.figure.id == figure.id; };
      const auto fell_in = [&](const Round& round) { return std::ranges::any_of(round.fallen, is_it); };
      if (figure.fallen && std::ranges::any_of(std::span{chronicle_.rounds}.first(round_.number + 1), fell_in))
        continue;
      if (figure.leader) {
        shapes += fmt::format(R"(<circle class="leader" r="1.3" {}/>)", svg_at(figure.at, radius_of(figure)));
      }
      shapes += token(figure.side, figure.at, radius_of(figure));
    }
    for (const ThingLook& thing : round_.scene.things) {
      shapes += fmt::format(R"(<rect class="thing" x="-1" y="-.7" width="2" height="1.4" {}/>)",
                            svg_at(thing.at, 0.3 * size_));
    }
    return shapes;
  }

  std::string clashes() const {
    std::vector<Move> fights;
    fights.reserve(round_.clashes.size());
    for (const Point at : round_.clashes) fights.push_back({.from = at, .to = at});
    std::string shapes;
    for (const Bundle& bundle : bundles_of(fights, lines(4))) {
      shapes += fmt::format(R"(<path class="clash" d="{}" {}/>)",
                            "M0-1L.2-.5.7-.7.5-.2 1 0 .5.2.7.7.2.5 0 1-.2.5-.7.7-.5.2-1 0-.5-.2-.7-.7-.2-.5Z",
                            svg_at(middle(bundle.from), 0.7 * size_));
    }
    return shapes;
  }

  std::string names() const {
    Lettering lettering{board_.table, size_};
    if (chronicle_.real_table) return lettering.write_place_names(board_);
    for (const FigureLook& figure : round_.scene.figures) {
      lettering.keep_clear({figure.at.x.stored(), figure.at.y.stored() + (size_ / 3)}, 2 * radius_of(figure));
    }
    const std::string places = lettering.write_place_names(board_);
    std::string labels;
    const auto label = [&](const std::string& name, Point at, double clear) {
      const double x = at.x.stored();
      const double y = at.y.stored() + (size_ / 3);
      const double step = clear + (0.7 * size_);
      labels += lettering.write(
          name,
          std::array<Lettering::Spot, 4>{{{x, y - step}, {x, y + step}, {x, y - step - size_}, {x, y + step + size_}}});
    };
    for (const VesselLook& vessel : round_.scene.vessels) {
      if (!vessel.guns.empty()) label(vessel.name, vessel.pose.at, vessel.beam.stored() / 2);
    }
    for (const FigureLook& figure : round_.scene.figures) {
      if (figure.leader && is_character(figure) && !figure.aboard) label(figure.name, figure.at, radius_of(figure));
    }
    return places + fmt::format(R"(<g class="names people" font-size="{:.2f}" stroke-width="{:.2f}">{}</g>)",
                                0.85 * size_, size_ / 4, labels);
  }

  const Chronicle& chronicle_;
  const Round& round_;
  Board board_;
  double width_, depth_;
  double size_;  ///< The height of a line of lettering, in inches of the table.
};

}  // namespace

std::string round_title(const Board& board, const Round& round) {
  return round.number == 0 ? "The table" : fmt::format("{} {}", capitalised(board.round_word), round.number);
}

std::string svg_token(const Chronicle& chronicle, SideId side) {
  static const Value symbols = parse_json(data_files().at("symbols.json")).value();
  return fmt::format(R"svg(<g class="token {}"><circle r="1"/><path transform="scale(.07)" d="{}"/></g>)svg",
                     colour_class(chronicle.board, side),
                     text_in(*symbols.find("emblems"), name_of(chronicle.side(side)->emblem)));
}

std::string svg_round(const Chronicle& chronicle, const Round& round) { return RoundMap{chronicle, round}.draw(); }

}  // namespace grapeshot::report
