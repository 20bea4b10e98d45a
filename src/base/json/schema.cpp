#include "base/json/schema.hpp"

#include <cassert>
#include <map>

namespace rexbox::json {
namespace {

std::vector<std::string> textsOf(const Value& value) {
  std::vector<std::string> texts;
  if (value.isString()) {
    texts.push_back(value.text());
  }
  for (const Value& item : value.items()) {
    texts.push_back(item.text());
  }
  return texts;
}

class SchemaCompiler {
 public:
  explicit SchemaCompiler(const Value& root) : root_(root) {}

  std::shared_ptr<const Schema> build(const Value& source) {
    if (!source.isObject()) {
      return nullptr;
    }
    if (const Value* reference = source.find("$ref")) {
      const std::string name = reference->text().substr(reference->text().rfind('/') + 1);
      if (!definitions_.contains(name)) {
        definitions_[name] = build(root_["definitions"][name]);
      }
      return definitions_[name];
    }
    auto schema = std::make_shared<Schema>();
    for (const Member& member : source.members()) {
      if (!member.value.isObject()) {
        schema->source.editMembers().push_back(member);
      }
    }
    schema->types = textsOf(source["type"]);
    schema->choices = textsOf(source["enum"]);
    schema->required = textsOf(source["required"]);
    schema->format = source["x-format"].text();
    schema->minItems = source["minItems"].integer();
    if (const Value* most = source.find("maxItems")) {
      schema->maxItems = most->unsignedInteger();
    }
    if (const Value* least = source.find("minimum")) {
      schema->minimum = least->number();
      schema->maximum = source["maximum"].number();
    }
    for (const Member& property : source["properties"].members()) {
      schema->keys.push_back(property.key);
      schema->properties.push_back(build(property.value));
      schema->since.push_back(property.value["x-since"].integer());
    }
    schema->anyKey = build(source["propertyNames"]);
    schema->anyValue = build(source["additionalProperties"]);
    if (auto every = build(source["items"])) {
      schema->items.push_back(std::move(every));
    }
    for (const Value& item : source["items"].items()) {
      schema->items.push_back(build(item));
    }
    return schema;
  }

 private:
  const Value& root_;
  std::map<std::string, std::shared_ptr<const Schema>> definitions_;
};

/// Calls `visit(member, format)` for each member that not every format has.
template <class Json, class Visit>
void forEachLaterKey(Json& value, const Schema& schema, const Visit& visit) {
  const auto descend = [&](auto& members) {
    for (auto& member : members) {
      if (const int since = schema.firstFormatOf(member.key); since > 0) {
        visit(member, since);
      } else if (const Schema* own = schema.property(member.key)) {
        forEachLaterKey(member.value, *own, visit);
      }
    }
  };
  const auto descendItems = [&](auto& items) {
    for (auto& item : items) {
      forEachLaterKey(item, *schema.items.front(), visit);
    }
  };
  if constexpr (std::is_const_v<Json>) {
    schema.items.size() == 1 ? descendItems(value.items()) : descend(value.members());
  } else if (value.isArray() && schema.items.size() == 1) {
    descendItems(value.editItems());
  } else if (value.isObject()) {
    descend(value.editMembers());
  }
}

}  // namespace

std::shared_ptr<const Schema> Schema::compile(std::string_view text) {
  Diagnostics faults;
  const auto document = parse(std::string(text), "schema", faults);
  assert(document);
  return SchemaCompiler(document->root).build(document->root);
}

const Schema* Schema::property(std::string_view key) const {
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (sameName(keys[index], key)) {
      return properties[index].get();
    }
  }
  return nullptr;
}

int Schema::firstFormatOf(std::string_view key) const {
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (since[index] > 0 && sameName(keys[index], key)) {
      return since[index];
    }
  }
  return 0;
}

int formatNeeded(const Value& value, const Schema& schema) {
  int needed = 1;
  forEachLaterKey(value, schema, [&](const Member& member, int since) {
    needed = member.value.rejected ? needed : std::max(needed, since);
  });
  return needed;
}

void keepDormant(Value& value, const Schema& schema) {
  forEachLaterKey(value, schema, [](Member& member, int /*since*/) {
    member.key += member.value.rejected ? " (unused)" : "";
  });
}

const Value& Schema::valueIn(const Value& object, std::string_view key) const {
  const Value* given = object.find(key);
  return given != nullptr ? *given : (*this)[key].source["default"];
}

}  // namespace rexbox::json
