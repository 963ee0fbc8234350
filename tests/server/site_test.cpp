#include "server/site.hpp"

#include <gmock/gmock.h>

namespace grapeshot {
namespace {

using testing::Contains;
using testing::Pair;
using testing::StartsWith;
using Status = HttpReply::Status;

class Sites : public testing::Test {
 public:
  EmbeddedFiles files{{"index.html", "<p>"}, {"app.js", "go()"}, {"fonts/a.woff2", "wOF2"}};
  Site loopback{files, std::nullopt};
  Site lan{files, "Galleon"};

  HttpReply get(std::string_view target) const { return loopback.serve({"GET", target, "127.0.0.1:1718"}); }
};

TEST_F(Sites, ServeTheClientsFilesAndNoOthers) {
  EXPECT_EQ(get("/?from=here").body, "<p>");
  EXPECT_THAT(get("/").headers, Contains(Pair("Content-Security-Policy", StartsWith("default-src 'none'"))));
  EXPECT_THAT(get("/app.js").headers, Contains(Pair("Content-Type", StartsWith("text/javascript"))));
  EXPECT_THAT(get("/fonts/a.woff2").headers, Contains(Pair("Content-Type", "font/woff2")));
  for (const char* target : {"", "xapp.js", "/fonts", "/../app.js", "/ws"}) {
    EXPECT_EQ(get(target).status, Status::not_found) << target;
  }
  EXPECT_EQ(loopback.serve({"POST", "/", "localhost"}).status, Status::wrong_method);
}

TEST_F(Sites, AnswerOnlyToTheirOwnNames) {
  const auto answers = [](const Site& site, const char* host) {
    return site.serve({"GET", "/", host}).status == Status::ok;
  };
  for (const char* host : {"localhost", "LocalHost:80", "127.0.0.1:1718"}) {
    EXPECT_TRUE(answers(loopback, host) && answers(lan, host)) << host;
  }
  for (const char* host : {"192.0.2.7:1718", "galleon:1718", "galleon.local"}) {
    EXPECT_TRUE(!answers(loopback, host) && answers(lan, host)) << host;
  }
  for (const char* host : {"", "other.example", "127.0.0.1.example:1718", "localhost:1; script-src *"}) {
    EXPECT_FALSE(answers(loopback, host) || answers(lan, host)) << host;
  }
}

TEST_F(Sites, OpenASocketOnlyToTheirOwnPage) {
  const auto from = [&](std::optional<std::string_view> origin) {
    return loopback.serve({"GET", "/ws", "localhost:1718", origin, true}).status;
  };
  EXPECT_EQ(from("http://localhost:1718"), Status::socket);
  EXPECT_EQ(from(std::nullopt), Status::socket) << "only browsers send an origin";
  for (const char* origin : {"http://localhost:3000", "http://other.example", "null", ""}) {
    EXPECT_EQ(from(origin), Status::forbidden) << origin;
  }
}

TEST_F(Sites, BehindAProxyAnswerToItsNameAndItsPage) {
  const Site site{files, std::nullopt, "https://club.example:8443"};
  const auto status = [&](const char* host, const char* origin) {
    return site.serve({"GET", "/ws", host, origin, true}).status;
  };
  EXPECT_EQ(status("club.example:8443", "https://club.example:8443"), Status::socket);
  EXPECT_EQ(status("127.0.0.1:1718", "https://club.example:8443"), Status::socket) << "a proxy may rewrite Host";
  EXPECT_EQ(status("club.example", "https://club.example"), Status::forbidden);
  EXPECT_EQ(status("club.example", "http://club.example"), Status::forbidden);
  EXPECT_EQ(status("other.example", "https://club.example:8443"), Status::forbidden);
  EXPECT_EQ(loopback.serve({"GET", "/", "club.example:8443"}).status, Status::forbidden);
  EXPECT_THAT(site.serve({"GET", "/", "localhost"}).headers,
              Contains(Pair("Content-Security-Policy", testing::HasSubstr(" wss://club.example:8443;"))));
}

TEST(Proxy, IsNamedAsABrowserWouldNameIt) {
  for (const char* spelling : {"club.example", "HTTPS://Club.Example/", "https://club.example:443"}) {
    EXPECT_EQ(proxy_origin(spelling).value_or(""), "https://club.example") << spelling;
  }
  EXPECT_EQ(proxy_origin("http://club.example:8080").value_or(""), "http://club.example:8080");
  for (const char* wrong : {"", "https://", "ftp://club.example", "club.example/games", "a.example:", "a; b"}) {
    EXPECT_FALSE(proxy_origin(wrong)) << wrong;
  }
}

}  // namespace
}  // namespace grapeshot
