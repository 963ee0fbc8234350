#pragma once

#include <functional>

#include "match/crypto.hpp"
#include "protocol/messages.hpp"
#include "services/scenario_store.hpp"

// The requests that are about no match: the editor's, the Lab's, odds and handouts. Each has either an `answer_to`,
// which is quick, or a `job_for`, which gathers what it needs and leaves the slow part for the host to run on any
// thread. Who may ask is the host's business, and has been checked by then.
namespace grapeshot {

class Lab;

struct ServiceContext {
  ScenarioStore& store;
  const Crypto& crypto;
  Lab* lab = nullptr;
  std::string& last_edited;  ///< The own scenario that this client last opened or saved.
};

using Job = std::function<Result<Answer>()>;

// lab_requests.cpp
Result<Answer> answer_to(const GetSettings& ask, const ServiceContext& context);
Result<Answer> answer_to(const StartTrial& ask, const ServiceContext& context);
Result<Answer> answer_to(const GetTrial& ask, const ServiceContext& context);
Result<Answer> answer_to(const CancelTrial& ask, const ServiceContext& context);
Result<Answer> answer_to(const DownloadTrial& ask, const ServiceContext& context);
Result<Job> job_for(const WatchTrialGame& ask, const ServiceContext& context);

// odds.cpp
Result<Job> job_for(const GetOddsQuestions& ask, const ServiceContext& context);
Result<Job> job_for(const GetOdds& ask, const ServiceContext& context);

// handouts.cpp
Result<Job> job_for(const GetHandouts& ask, const ServiceContext& context);

// editor.cpp
Result<Job> job_for(const ListScenarios& ask, const ServiceContext& context);
Result<Job> job_for(const ReviewScenario& ask, const ServiceContext& context);
Result<Job> job_for(const AddRoster& ask, const ServiceContext& context);
Result<Job> job_for(const GenerateScenario& ask, const ServiceContext& context);
Result<Answer> answer_to(const ApplySetting& ask, const ServiceContext& context);
Result<Answer> answer_to(const CreateScenario& ask, const ServiceContext& context);
Result<Answer> answer_to(const OpenScenario& ask, const ServiceContext& context);
Result<Answer> answer_to(const SaveScenario& ask, const ServiceContext& context);
Result<Answer> answer_to(const DeleteScenario& ask, const ServiceContext& context);

// scenario_files.cpp
Result<Answer> answer_to(const ImportScenario& ask, const ServiceContext& context);
Result<Answer> answer_to(const ImportScenarioFiles& ask, const ServiceContext& context);
Result<Answer> answer_to(const DownloadScenario& ask, const ServiceContext& context);

}  // namespace grapeshot
