#include <gtest/gtest.h>

#include "runner/pack/model/fields.hpp"
#include "runner/pack/model/schemas.hpp"
#include "support/process.hpp"

namespace rexbox::test {
namespace {

io::Path schemaFile(pack::PackFile file) {
  return sourceFolder() / "data/schemas" / pack::schemaFileName(file);
}

/// Copies of `root` that each differ in one place: a value replaced, a key dropped or one added.
void addMutants(json::Value& root, json::Value& value, std::vector<std::string>& texts) {
  const json::Value original = value;
  for (const json::Value& other : json::Array{{}, "x", "", -1, 0, 0.5, 100'001, json::Array{}}) {
    value = other;
    texts.push_back(json::format(root));
  }
  for (std::size_t index = 0; original.isObject() && index <= original.members().size(); ++index) {
    value = original;
    index < original.members().size() ? value.erase(original.members()[index].key)
                                      : value.set("stray", 1);
    texts.push_back(json::format(root));
  }
  value = original;
  for (std::size_t index = 0; index < original.members().size(); ++index) {
    addMutants(root, value.editMembers()[index].value, texts);
  }
  if (!original.items().empty()) {
    addMutants(root, value.editItems().back(), texts);
  }
}

class ShippedSchema : public testing::TestWithParam<pack::PackFile> {};

TEST_P(ShippedSchema, AcceptsExactlyWhatTheValidatorAcceptsWithoutAFinding) {
  json::Value root = parseJson(contentOf(fixture("formats/1/pack") / pack::fileNameOf(GetParam())));
  std::vector<std::string> texts{json::format(root)};
  addMutants(root, root, texts);
  const TempFolder folder;
  // Debian's own program, since another Python may come first on PATH.
  std::vector<std::string> command{
      io::isFile("/usr/bin/jsonschema") ? "/usr/bin/jsonschema" : "jsonschema", "--error-format",
      "<{file_name}>", schemaFile(GetParam())};
  for (std::size_t index = 0; index < texts.size(); ++index) {
    folder.write(std::to_string(index), texts[index]);
    command.insert(command.end(), {"-i", std::to_string(index)});
  }
  const std::string refused = run(command, folder.path()).err;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    json::Diagnostics findings;
    json::check(*json::parse(texts[index], "mutant", findings), pack::schemaOf(GetParam()),
                findings);
    ASSERT_EQ(refused.find("<" + std::to_string(index) + ">") == std::string::npos,
              findings.empty())
        << texts[index] << json::describe(findings) << refused.substr(0, 500);
  }
  EXPECT_EQ(refused.find("<0>"), std::string::npos);
}

void expectDescribed(const json::Schema& schema) {
  for (const std::string& key : schema.keys) {
    EXPECT_FALSE(schema[key].source["description"].text().empty()) << key;
    expectDescribed(schema[key]);
  }
  for (const auto& item : schema.items) {
    expectDescribed(*item);
  }
}

TEST_P(ShippedSchema, DescribesEveryField) {
  expectDescribed(pack::schemaOf(GetParam()));
}

// Each file stands alone, so that any editor can use it.
TEST_P(ShippedSchema, RepeatsTheSharedDefinitionsExactly) {
  const json::Value own = parseJson(contentOf(schemaFile(GetParam())));
  const json::Value shared = parseJson(contentOf(schemaFile(pack::PackFile::Trex)));
  for (const json::Member& definition : shared["definitions"].members()) {
    // Only an obstacle's box can be a hole.
    json::Value same = own["definitions"][definition.key];
    if (definition.key == "box") {
      json::Value properties = same["properties"];
      properties.set("kind", definition.value["properties"]["kind"]);
      same.set("properties", std::move(properties));
    }
    EXPECT_TRUE(same == definition.value) << definition.key;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, ShippedSchema, testing::ValuesIn(pack::allPackFiles));

template <class Owner>
void expectEveryNumberRead(pack::Section section, const std::vector<pack::Field<Owner>>& fields) {
  const json::Schema& schema = pack::schemaOf(section);
  std::vector<std::string> numbers;
  std::ranges::copy_if(schema.keys, std::back_inserter(numbers), [&](const std::string& key) {
    return schema[key].minimum && key != "yPos";
  });
  std::vector<std::string> read;
  for (const auto& field : fields) {
    if (!field.isNumber()) {
      continue;
    }
    read.emplace_back(field.key);
    EXPECT_EQ(field.member.index() == 0, schema[field.key].types.front() == "integer") << field.key;
  }
  EXPECT_EQ(read, numbers);
}

TEST(FieldTables, CoverEveryNumberInTheSchemas) {
  expectEveryNumberRead(pack::Section::Rules, pack::fieldsOf<sim::Rules>());
  expectEveryNumberRead(pack::Section::Trex, pack::fieldsOf<pack::TrexDef>());
  expectEveryNumberRead(pack::Section::Obstacle, pack::fieldsOf<pack::ObstacleDef>());
  expectEveryNumberRead(pack::Section::Pattern, pack::fieldsOf<pack::PatternDef>());
}

}  // namespace
}  // namespace rexbox::test
