#include "base/json/schema.hpp"

#include <cassert>
#include <map>

namespace rexbox::json {
namespace {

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
    schema->types = source["type"].texts();
    schema->choices = source["enum"].texts();
    schema->choicesSince = source["x-values-since"];
    schema->required = source["required"].texts();
    schema->format = source["x-format"].text();
    schema->minItems = source["minItems"].integer();
    if (const Value* maxItems = source.find("maxItems")) {
      schema->maxItems = maxItems->unsignedInteger();
    }
    if (const Value* minimum = source.find("minimum")) {
      schema->minimum = minimum->number();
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
  int needed = value.isString() ? std::max(1, schema.firstFormatOfChoice(value.text())) : 1;
  for (std::size_t at = 0; at < value.items().size() && !schema.items.empty(); ++at) {
    const Schema& own = *schema.items[std::min(at, schema.items.size() - 1)];
    needed = std::max(needed, formatNeeded(value.items()[at], own));
  }
  for (const Member& member : value.members()) {
    const Schema* own = schema.anyValue ? schema.anyValue.get() : schema.property(member.key);
    if (own != nullptr && !member.value.rejected) {
      needed =
          std::max({needed, schema.firstFormatOf(member.key), formatNeeded(member.value, *own)});
    }
  }
  return needed;
}

void keepDormant(Value& value, const Schema& schema) {
  if (value.isArray() && schema.items.size() == 1) {
    for (Value& item : value.editItems()) {
      keepDormant(item, *schema.items.front());
    }
  } else if (value.isObject()) {
    for (Member& member : value.editMembers()) {
      const int since = schema.firstFormatOf(member.key);
      if (since > 0 && member.value.rejected) {
        member.key += " (unused)";
      } else if (const Schema* own = schema.property(member.key); own != nullptr) {
        keepDormant(member.value, *own);
      }
    }
  }
}

const Value& Schema::valueIn(const Value& object, std::string_view key) const {
  const Value* given = object.find(key);
  return given != nullptr ? *given : (*this)[key].source["default"];
}

}  // namespace rexbox::json
